kind: sales
formType: Contact Page
title: Send us a message
submit: Send Message
sending: Sending...
fields:
  - name: name
  - name: email
  - name: company
    optional: true
  - name: message
consentBox: true
consentWording: I agree to the Privacy Policy and consent to the processing of my personal data.
success: Your message has been sent successfully. A member of our team will be in touch with you soon.
panel: true
failure: There was an error submitting the form. Please try again.
