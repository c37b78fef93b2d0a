path: /contact
name: Contact
title: Contact Us
description: Write to {name} about a demo, a quotation or a partnership, and get a reply within 24 hours. Find our sales address and our offices in India.
blocks:
  - type: form
    eyebrow: Contact Us
    title: Tell us what you need to protect
    text: Ask for a demo, a quotation or a second opinion on your shortlist. We reply within 24 hours.
    form: contact
    formTitle: Send us a message
    placement: hero
    offices:
      sales: Sales email
      office: "{city} office"
      country: India
    background: night
    pattern: contact
    parallax: true

  - type: split
    eyebrow: Before you write
    title: Four things to put in your message
    text: With these we can answer your question in the first reply. Leave out passwords, logs and the details of an open incident.
    layout: picture-left
    picture:
      type: note
      layout: boxes
      title: A message we can act on
      lines:
        - title: What you run
          text: We have about 900 laptops, two cloud accounts and a plant in Pune.
        - title: Who watches it
          text: Three of us cover security, in office hours only.
        - title: What is going wrong
          text: Monday mornings go on the weekend’s alerts, and most are nothing.
        - title: When you decide
          text: Our SIEM contract comes up for renewal in March.
    pictureSize: large

  - type: links
    title: Here for something else?
    layout: strip
    background: tint
    links:
      - text: You want to sell or run the platform
        label: Apply as a partner
        href: /get-started
      - text: You want to work here
        label: Send your resume
        href: /careers#apply
      - text: You found a security flaw
        label: Report a vulnerability
        href: /trust#report
      - text: You want to see or erase your data
        label: Use your privacy rights
        href: /trust#rights
