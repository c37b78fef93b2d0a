kind: sales
formType: Platform Exploration Request
title: Explore the Platform
submit: Submit
fields:
  - name: firstName
  - name: lastName
  - name: email
  - name: company
  - name: message
    optional: true
consentWording: We use these details only for this request. See our Privacy Policy.
success: Thank you! We'll be in touch soon.
failure: Request failed. Please try again later.
