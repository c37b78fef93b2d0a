kind: sales
formType: Data Sheet Request - Guide
title: Get the Data Sheet
submit: Submit
fields:
  - name: firstName
  - name: lastName
  - name: email
    label: Work Email
  - name: company
  - name: message
    label: How can we help?
    optional: true
consentBox: true
consentWording: I agree to the Privacy Policy and consent to the processing of my personal data.
success: Request submitted successfully! We'll send you the data sheet shortly.
resource:
  label: Open the data sheet
  href: /datasheet.html
  newTab: true
failure: There was an error submitting the form. Please try again.
