kind: sales
formType: General Contact Form
title: Request a Demo
submit: Request Demo
fields:
  - name: firstName
  - name: lastName
  - name: email
  - name: company
  - name: message
    optional: true
consentBox: true
consentWording: I agree to the Privacy Policy and consent to the processing of my personal data.
success: Thank you! We'll be in touch soon.
failure: Something went wrong. Please try again.
refused: Submission failed
