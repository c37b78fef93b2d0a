kind: sales
formType: Demo Request - Products
title: Request a Demo
submit: Request Demo
fields:
  - name: firstName
  - name: lastName
  - name: email
  - name: company
  - name: message
    optional: true
consentWording: We use these details only for this request. See our Privacy Policy.
success: Form submitted successfully! We'll be in touch soon.
failure: There was an error submitting the form. Please try again.
