kind: sales
formType: Demo Request - Security Challenge
title: Schedule Demo
submit: Schedule Demo
sending: Scheduling...
fields:
  - name: firstName
  - name: lastName
  - name: email
  - name: company
  - name: message
    label: Your security challenge
    optional: true
consentWording: We use these details only for this request. See our Privacy Policy.
success: Thank you! Our security team will contact you shortly.
failure: Request failed. Please try again later.
