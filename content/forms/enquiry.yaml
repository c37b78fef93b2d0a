kind: sales
formType: Web Enquiry
title: Tell us what you need
submit: Submit
fields:
  - name: firstName
  - name: lastName
  - name: email
    label: Work Email
  - name: company
  - name: message
    label: How can we help?
consentWording: We use these details only for this request. See our Privacy Policy.
invalidEmail: Please enter a valid email address.
success: Thank you! We'll be in touch soon.
failure: Submission failed. Please try again.
