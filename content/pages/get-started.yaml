path: /get-started
name: Get Started
title: Get Started
description: "Three ways to begin with {name}: enquire for your own organisation, apply as a service provider, or apply as a reseller or distributor."
blocks:
  - type: hero
    eyebrow: Get Started
    title: Whose network are you defending?
    text: Your own, your clients’, or those of the customers you supply. Choose the form below that fits.
    pattern: begin
    picture:
      type: tracks
      title: Three ways to start
      vendor: "{name}"
      caption: Illustration. Choose a row to go to its form.
      tracks:
        - href: "#enquiry"
          label: For my own organisation
          you: You run it
        - href: "#service-providers"
          label: As a service provider
          you: You run it
          after: Your clients
        - href: "#resellers"
          label: As a reseller or distributor
          you: You supply it
          after: Customers run it

  - type: form
    eyebrow: For your own organisation
    title: Tell us what you need
    text: A line or two is enough. We reply within 24 hours.
    link:
      label: Not ready to talk? Take the tour
      href: /tour
    form: enquiry
    pointsTitle: What happens next
    points:
      - title: A short call
        text: We list the tools you have and the alerts that cost you most.
      - title: A demo that fits
        text: You see an attack on an estate like yours, from first signal to response.
      - title: A test you define
        text: We agree in writing what an evaluation must show for you to go on.
    numbered: true
    background: paper
    anchor: enquiry

  - type: form
    eyebrow: Partner application
    title: For service providers
    text: MSSPs, systems integrators and consultancies that operate security on a client’s behalf.
    link:
      label: Read about the MSSP partnership
      href: /partners/mssp
    form: partner
    pointsTitle: What happens next
    points:
      - title: Your service as it is
        text: How many clients, on which tools, and what you have promised them.
      - title: A session with your SOC lead
        text: We go through tenant separation, approvals and reporting with the person who will run them.
      - title: One client first
        text: We plan a single tenant together before anyone talks of moving the rest.
    numbered: true
    background: night
    anchor: service-providers

  - type: form
    eyebrow: Partner application
    title: For resellers and distributors
    text: Firms that bring the platform to customers, or to other resellers, and leave the running to them.
    link:
      label: Read about reselling
      href: /partners/reseller
    form: partner
    pointsTitle: What happens next
    points:
      - title: Your market
        text: The regions and sectors you cover, and what you already sell into them.
      - title: Who does what
        text: We settle who demonstrates, who deploys and who takes the first support call.
      - title: A first opportunity
        text: We work one customer side by side, so your team hears the real questions.
    numbered: true
    background: tint
    anchor: resellers
