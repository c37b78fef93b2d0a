kind: sales
formType: MSSP Demo Request
title: Schedule Demo
submit: Submit
sending: Scheduling...
fields:
  - name: firstName
  - name: lastName
  - name: email
    label: Work Email
  - name: company
  - name: message
    label: How can we help?
consentBox: true
consentWording: I agree to the Privacy Policy and consent to the processing of my personal data.
invalidEmail: Please enter a valid email address.
success: Demo request submitted! Our team will contact you shortly.
failure: Submission failed. Please try again.
