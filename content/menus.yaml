main:
  - label: Why {name}
    href: /why-{slug}
  - label: Products
    href: /products
    links:
      - label: All Products
        href: /products
        text: How the three fit together
      - label: "{name} XDR"
        href: /products/{slug}xdr
        text: Joins signals into incidents
      - label: AuraXP
        href: /products/auraxp
        text: Investigates and responds
      - label: Ishwar
        href: /products/ishwar
        text: Checks each action against policy
  - label: Solutions
    href: /solutions
    links:
      - label: Enterprise
        href: /solutions/enterprise
        text: Many sites, many tools, one queue
      - label: SMB
        href: /solutions/smb
        text: Cover at night without a SOC
      - label: Government
        href: /solutions/government
        text: Citizen data and the duty to report
  - label: Partners
    href: /partners
    links:
      - label: MSSP
        href: /partners/mssp
        text: Run many tenants from one console
      - label: Reseller
        href: /partners/reseller
        text: Bring the platform to your clients
      - label: Technology
        href: /partners/technology
        text: Send signals or take actions
  - label: Blog
    href: /blogs
  - label: About Us
    href: /about
button:
  label: Get Started
  form: get-started
  placement: navigation
  text: Tell us what you need to protect. We reply within 24 hours.
footer:
  tagline: Detection and response that shows its reasoning. Built in India.
  columns:
    - title: Products
      links:
        - label: "{name} XDR"
          href: /products/{slug}xdr
        - label: AuraXP
          href: /products/auraxp
        - label: Ishwar
          href: /products/ishwar
        - label: Solutions
          href: /solutions
        - label: Why {name}
          href: /why-{slug}
    - title: Resources
      links:
        - label: Blog
          href: /blogs
        - label: Case Studies
          href: /case-studies
        - label: Product Tour
          href: /tour
        - label: ROI Calculator
          href: /roi
        - label: Incident Reporting Deadlines
          href: /incident-reporting
        - label: Datasheet
          href: /datasheet.html
          newTab: true
    - title: Company
      links:
        - label: About Us
          href: /about
        - label: Careers
          href: /careers
        - label: Partners
          href: /partners
        - label: Trust
          href: /trust
        - label: Contact
          href: /contact
  legal:
    - label: Privacy Policy
      href: /privacy-policy
    - label: Terms of Service
      href: /terms-of-service
places:
  privacy: /privacy-policy
  trust: /trust
  blog: /blogs
  contact: /contact
