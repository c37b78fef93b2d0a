kind: sales
formType: Contact Sales - CTA
title: Contact Sales
submit: Submit
fields:
  - name: firstName
  - name: lastName
  - name: email
  - name: company
  - name: message
    optional: true
consentBox: true
consentWording: I agree to the Privacy Policy and consent to the processing of my personal data.
success: Form submitted successfully! We'll be in touch soon.
failure: There was an error submitting the form. Please try again.
