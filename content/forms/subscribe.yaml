kind: subscription
list: threat-alerts
formType: Email Subscription
title: Subscribe to threat alerts
submit: Subscribe
sending: Subscribing...
fields:
  - name: email
consentWording: By subscribing you agree to get these emails until you unsubscribe. See our Privacy Policy.
success: Thank you for subscribing! We'll keep you updated with exclusive threat alerts and cyber intelligence.
failure: Subscription failed. Please try again later.
crmMessage: Email subscription for threat alerts and cyber intelligence
