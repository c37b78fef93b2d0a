name: Prahari
url: https://www.example.com
copyrightYear: 2025
email:
  sales: sales@example.com
  careers: careers@example.com
  privacy: privacy@example.com
  security: security@example.com
offices:
  - city: Hyderabad
    region: Telangana
    street: ""
  - city: Bengaluru
    region: Karnataka
    street: ""
leaders:
  - role: Founder and CEO
    name: ""
    profileUrl: ""
  - role: Co-founder and CTO
    name: ""
    profileUrl: ""
certifications:
  - name: ISO 27001
    scope: Information security management
    identifier: ""
recognitions:
  - name: Startup India
    scope: Recognised start-up
    identifier: ""
  - name: MSME
    scope: Udyam registration
    identifier: ""
  - name: GeM
    scope: Registered seller
    identifier: ""
social:
  LinkedIn: ""
  X: ""
  YouTube: ""
bookingUrl: ""
analyticsScriptUrl: ""
legal:
  privacyUpdated: 2025-09-01
  termsUpdated: 2025-05-20
  retentionDays: 30
  reviewed: false
securityTxtExpires: 2027-11-30
