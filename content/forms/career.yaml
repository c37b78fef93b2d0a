kind: application
formType: Career Application
title: Send us your resume
submit: Submit Application
fields:
  - name: name
  - name: email
  - name: phone
  - name: position
    none: Select a position
    options:
      - label: Other
        value: other
  - name: resume
consentWording: We use these details only for this request. See our Privacy Policy.
success: Your resume has been successfully submitted. Our team will review your application and contact you if there's a match.
panel: true
failure: There was an error submitting the form. Please try again.
