kind: sales
formType: SMB Solution
title: Request SMB Demo
submit: Request Demo
fields:
  - name: firstName
  - name: lastName
  - name: email
  - name: company
  - name: message
    optional: true
consentWording: We use these details only for this request. See our Privacy Policy.
success: Demo request submitted! Our team will contact you shortly.
failure: Submission failed. Please try again.
