kind: sales
formType: Partner Application
title: Partner with Us
submit: Submit
fields:
  - name: firstName
  - name: lastName
  - name: title
  - name: email
  - name: phone
  - name: company
  - name: industry
    none: -None-
    options:
      - label: Managed Security Service Providers (MSSPs)
      - label: Systems Integrator (SIs)
      - label: IT Consulting Firms
      - label: Value-Added Resellers (VARs)
      - label: Distributors
  - name: city
  - name: zip
  - name: country
consentBox: true
consentWording: I agree to the Privacy Policy and consent to the processing of my personal data.
consentMissing: Please accept this
invalidEmail: Please enter a valid email address.
success: Thank you! We'll be in touch soon.
failure: Submission failed. Please try again.
