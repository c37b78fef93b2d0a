path: /partners/reseller
name: Reseller
title: Reseller partners
description: Bring {name} to the clients you already advise. See who does what in a deal, and how to tell a good fit from a poor one in the first call.
blocks:
  - type: hero
    eyebrow: Reseller partners
    title: Resell XDR with our engineers beside you
    text: For resellers, systems integrators, consultancies and distributors who want to offer XDR without first building a SOC.
    actions:
      - label: Go to the Application
        href: "#apply"
      - label: Become a Partner
        href: /contact?topic=reseller-partner
    layout: wide
    pattern: handshake
    picture:
      type: deal
      title: Who leads, from first call to renewal
      caption: Illustration of a typical deal. Terms are agreed with each partner.
      lanes:
        you: You
        us: "{name}"
      stages:
        - title: Qualify
          lead: you
          text: Spot the need and introduce us
        - title: Demonstrate
          lead: us
          text: Show an attack on an estate like theirs
        - title: Evaluate
          lead: us
          text: Run it on their data, against their tests
        - title: Close
          lead: you
          text: Quote, contract and add your services
        - title: Renew
          lead: you
          text: Review the year’s cases with them

  - type: rows
    layout: remarks
    eyebrow: Qualifying
    title: What to listen for in the first call
    text: Clients seldom ask for XDR by name. They describe a problem. Here are four that you might hear, and two of them call for someone else.
    rows:
      - title: Our SIEM is up for renewal and the bill has doubled.
        status:
          label: Good fit
          signal: safe
        text: Ask which logs they keep for detection and which only for audit.
        link:
          label: Show them the comparison
          href: /why-{slug}
      - title: A big customer has asked who watches our systems at night.
        status:
          label: Good fit
          signal: safe
        text: Ask who would answer the phone, and what they are allowed to switch off.
        link:
          label: Show them the SMB page
          href: /solutions/smb
      - title: We want someone else to run the whole thing.
        status:
          label: Needs a provider
          signal: threat
        text: They are buying a service. Pair with an MSSP, or become one.
        link:
          label: Read about MSSP partners
          href: /partners/mssp
      - title: We only need a certificate by next month.
        status:
          label: Poor fit
          signal: muted
        text: They need an auditor first. Come back when the findings are in.

  - type: form
    eyebrow: Partner application
    title: Apply to resell {name}
    text: Tell us about your firm. Every field is needed.
    form: partner
    placement: resellers
    pointsTitle: Before you start
    points:
      - title: Choose the nearest industry
        text: Resellers, integrators, consultancies and distributors all use this form.
      - title: Name the person we should call
        text: Give the details of whoever would lead the partnership at your firm.
    link:
      label: Running the service yourself? See MSSP partners
      href: /partners/mssp
    background: tint
    anchor: apply

  - type: call-to-action
    title: Have a client in mind?
    text: Tell us the regions and industries that you cover. You need not name the client yet.
    actions:
      - label: Go to the Application
        href: "#apply"
      - label: Become a Partner
        href: /contact?topic=reseller-partner
