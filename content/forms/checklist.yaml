kind: sales
formType: Checklist Request - Guide
title: Get the Checklist
submit: Submit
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
success: Thank you! We'll be in touch soon.
resource:
  label: Open the XDR evaluation checklist
  href: /blogs/ai-xdr-solution-guide#xdr-evaluation-checklist
failure: There was an error submitting the form. Please try again.
