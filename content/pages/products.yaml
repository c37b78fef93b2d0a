path: /products
name: Products
title: "Products: {name} XDR, AuraXP and Ishwar"
description: "{name} XDR finds the incident, AuraXP decides what to do, and Ishwar checks that decision against your policy. See how the three fit together."
blocks:
  - type: hero
    eyebrow: Products
    title: Three products that detect, decide and check
    text: You would not let one employee raise, approve and pay an invoice. We split automated defence into three products for the same reason.
    actions:
      - label: Take the product tour
        href: /tour
      - label: Choose a product
        href: "#suite"
    pattern: suite
    picture:
      type: loop
      title: How the three fit together
      caption: Illustration. An automated action reaches your systems only through Ishwar.
      estate:
        title: Your estate
        text: Devices, accounts, networks, cloud and apps
        passes: Events
      products:
        - title: "{name} XDR"
          role: Sees
          text: Works out what is happening
          passes: An incident, with evidence
        - title: AuraXP
          role: Decides
          text: Chooses what to do about it
          passes: A proposed action
        - title: Ishwar
          role: Checks
          text: Allows it, refuses it or asks you
      back: Permitted actions only

  - type: split
    eyebrow: The ecosystem
    title: Each layer takes work off your team
    text: The three share one record of your users, hosts and cases, so nothing is copied between consoles. Use as much of the stack as you are ready for.
    layout: picture-below
    picture:
      type: shares
      labels:
        team: Your team
      steps:
        - title: Watch
          layer:
            product: "{name} XDR"
            job: finds incidents
          team: Investigates, decides and responds
          text: Connect your sources and work from incidents. Nothing on your systems changes unless an analyst changes it.
        - title: Advise
          layer:
            product: AuraXP
            job: proposes a response
          team: Approves each action
          text: Cases arrive already investigated, with a response attached. Until you write a policy, Ishwar holds every action for an analyst to accept or correct.
        - title: Delegate
          layer:
            product: Ishwar
            job: applies your policy
          team: Sets the limits
          text: Write those approvals down as policy. Routine containment then runs at any hour, and the exceptions come to you.

  - type: cards
    layout: wide
    eyebrow: The suite
    title: What each product is for
    background: night
    anchor: suite
    cards:
      - lead: Are these alerts one attack?
        title: "{name} XDR"
        text: The detection and response platform, for teams whose evidence is spread over too many consoles.
        points:
          - Five kinds of source on one timeline
          - Baselines for users and hosts
          - Response from inside the case
        link:
          label: Explore {name} XDR
          href: /products/{slug}xdr
        quoted: true
      - lead: Who deals with it at night?
        title: AuraXP
        text: The autonomous agent, for teams that detect more than they have the hours to follow up.
        points:
          - Predicts the attacker’s next move
          - Autonomous, supervised or hybrid
          - Learns from each correction
        link:
          label: Explore AuraXP
          href: /products/auraxp
        quoted: true
      - lead: Who said the AI could do that?
        title: Ishwar
        text: The governance and safety layer, for whoever must answer to an auditor or a board.
        points:
          - Validates decisions before they run
          - Keeps the audit trail
          - Supports GDPR, HIPAA and PCI-DSS work
        link:
          label: Explore Ishwar
          href: /products/ishwar
        quoted: true

  - type: figures
    eyebrow: Business impact
    title: Fewer false alarms, faster response, lower cost
    text: Results depend on the sources you connect and how much you delegate.
    link:
      label: Estimate your own savings
      href: /roi
    layout: list
    figures:
      - claim: falsePositives
        text: An odd event is checked against the other sources before anyone is paged.
      - claim: responseTime
        text: Actions that your policy already permits skip the queue and the phone call.
      - claim: operatingCost
        text: There are fewer overlapping tools to pay for, and fewer rules to maintain by hand.
      - claim: deployment
        text: It starts from the tools you already run, connected through their own interfaces.

  - type: call-to-action
    title: Watch one incident pass through all three
    text: Tell us how much your team does by hand today, and the demo will start there.
    actions:
      - label: Schedule a Demo
        href: /contact?topic=Product+suite+demo
      - label: Explore Solutions
        href: /solutions
