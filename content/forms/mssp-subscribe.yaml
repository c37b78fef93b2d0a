kind: subscription
list: mssp
formType: MSSP Email Subscription
title: Subscribe to MSSP intelligence
submit: Subscribe
sending: Subscribing...
fields:
  - name: email
consentWording: By subscribing you agree to get these emails until you unsubscribe. See our Privacy Policy.
success: Thank you for subscribing! We'll keep you updated with the latest MSSP intelligence.
failure: Subscription failed. Please try again later.
crmMessage: Email subscription for threat alerts and cyber intelligence
