kind: sales
formType: AuraXP Information Request
title: Learn More about AuraXP
submit: Request Information
sending: Sending...
fields:
  - name: firstName
  - name: lastName
  - name: email
  - name: company
  - name: message
    optional: true
consentWording: We use these details only for this request. See our Privacy Policy.
success: Thank you! We'll send you detailed AuraXP information shortly.
resource:
  label: Read how AuraXP works
  href: /products/auraxp
failure: Request failed. Please try again later.
crmMessagePrefix: "AuraXP Information Request:"
