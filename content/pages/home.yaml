path: /
name: Home
title: "{name}: a true XDR platform, powered by agentic AI"
description: "{name} joins weak signals from identity, endpoint, network, cloud and apps into one incident, explains it, and responds within the limits you set."
organization: true
blocks:
  - type: hero
    title: A true XDR platform, powered by agentic AI
    typed:
      lead: Autonomous
      phrases: [Threat Detection, Threat Investigation, Threat Response]
    text: One attack reaches your team as five unrelated alerts. {name} joins them, shows its reasoning and acts within the limits you set.
    actions:
      - label: Request Demo
        form: home-demo
        placement: hero
        text: Tell us what you run, and we will show an attack that fits it. We reply within 24 hours.
      - label: Download Datasheet
        href: /datasheet.html
        newTab: true
    links:
      - label: Or replay an attack yourself
        href: /tour
      - label: Reporting an incident in India? Find your deadlines
        href: /incident-reporting
    claims: [accuracy, mttr, alerts, analysts]
    pictureSize: large
    pattern: threshold
    picture:
      type: incident
      title: Account takeover in finance
      detail: 5 signals, 1 incident
      status:
        label: Contained
        signal: safe
      lanes: [Identity, Endpoint, Network, Cloud, Apps]
      signals:
        - time: 02:07
          lane: Apps
          text: Phishing link
        - time: 02:09
          lane: Identity
          text: Token replayed
        - time: 02:12
          lane: Endpoint
          text: Credential dump
        - time: 02:14
          lane: Network
          text: Lateral move
        - time: 02:16
          lane: Cloud
          text: Bucket listed
      decisions:
        - by: AuraXP
          text: Lock the account and isolate the laptop
          status:
            label: Done
            signal: safe
        - by: Ishwar
          text: Rotating a production key needs a person
          status:
            label: Held
            signal: threat

  - type: split
    eyebrow: Unified visibility
    title: Your five tools know one person by five names
    text: Your mail gateway sees an address. Your firewall sees an IP. {name} XDR works out that they are one employee, so an alert in one tool is read against what the other four saw.
    link:
      label: Explore {name} XDR
      href: /products/{slug}xdr
    layout: picture-left
    pictureSize: large
    picture:
      type: aliases
      title: Who is this alert about?
      aliases:
        - source: Apps
          name: payables@example.com
        - source: Identity
          name: CORP\payables04
        - source: Endpoint
          name: FIN-LT-042
        - source: Network
          name: 10.20.4.17
        - source: Cloud
          name: role/finance-reports
      entity:
        title: One payables clerk
        text: Hyderabad office. Can release payments. Works the night shift.

  - type: split
    eyebrow: The threat
    title: Cybercrime is now autonomous
    text: Phishing kits replay a stolen session the moment they get it, and scripts do the rest. An attack that runs by itself at two in the morning does not wait for your ticket queue.
    link:
      label: See how AuraXP keeps pace
      href: /products/auraxp
    layout: picture-below
    background: night
    picture:
      type: race
      title: One attack, with and without AuraXP
      stages:
        - time: 02:07
          text: Link opened
        - time: 02:09
          text: Session stolen
        - time: 02:16
          text: Storage found
        - time: 02:40
          text: Files copied
        - time: 04:05
          text: Servers encrypted
      prevented: Prevented
      runs:
        - title: With a ticket queue
          reached: 5
          outcome: The first alert is read at 09:30, by the morning shift.
        - title: With AuraXP
          reached: 3
          outcome: Stopped at 02:17. The morning shift has one decision to make.

  - type: cards
    eyebrow: How it works
    title: Powered by Agentic AI
    text: A playbook runs fixed steps. Our agent reads the evidence and decides what to check next.
    inOrder: true
    background: tint
    cards:
      - title: It notices
        text: Each account and host is compared with its own past, and with its peers.
        footnote: This clerk has never signed in from a hosting provider.
        quoted: true
      - title: It investigates
        text: It queries your other tools to test the innocent explanation first.
        footnote: Is she travelling? No. Her laptop is on the office network.
        quoted: true
      - title: It acts
        text: It picks the smallest steps that stop the attack, then checks that they worked.
        footnote: End her sessions. Lock the account until its password is reset.
        quoted: true
      - title: It learns
        text: When an analyst overrules it, the reason informs the next case.
        footnote: Month-end exports from this host are expected.
        quoted: true

  - type: split
    eyebrow: The agent
    title: Meet AuraXP
    text: AuraXP works each case from the first alert to the response, and writes down its reasons. Before any action runs, Ishwar, a separate safety layer, checks it against your policy.
    actions:
      - label: Talk to a {name} XDR Expert
        form: home-demo
        placement: meet-auraxp-expert
        booking: true
      - label: Learn More
        form: auraxp-info
        placement: meet-auraxp
        title: Learn More about AuraXP
    background: night
    pattern: agent
    picture:
      type: note
      title: Case note
      detail: written by AuraXP at 02:17
      lines:
        - title: Finding
          text: Someone else is using this clerk’s session.
        - title: For
          text: One token was used from two networks within a minute. A process on her laptop then read credential memory.
        - title: Against
          text: The sign-in passed MFA. A relayed phishing page would explain that.
        - title: Done
          text: Sessions revoked, account locked, laptop isolated. You can lift the lock and the isolation. She must sign in afresh, with a new password.
        - title: For you
          text: Rotate the reporting key? Today’s payment run uses it.
          status:
            label: Awaiting approval
            signal: threat

  - type: figures
    layout: bars
    eyebrow: Efficiency
    title: Spend analyst hours on decisions
    text: Most of a shift goes on copying values between consoles. Open a row to see which work goes away.
    link:
      label: Work it out for your own team
      href: /roi
    figures:
      - claim: response
        measure: Time to respond
        change: lower
        text: The evidence is gathered before anyone opens the case, and routine containment does not wait for a free analyst.
      - claim: cost
        measure: Cost of operations
        change: lower
        text: Detection, investigation and response share one platform, so there are fewer licences to renew and fewer connectors to maintain.
      - claim: productivity
        measure: Cases closed in a shift
        change: higher
        text: Analysts start from a written finding with its evidence. Their job is to check it.
      - claim: scalability
        measure: Estate covered by one team
        change: higher
        text: A new office or cloud account feeds the same queue, so the same team can watch it.
      - claim: compliance
        measure: Hours preparing for audit
        change: lower
        text: Each decision is recorded with its evidence, policy and approver as it happens, so you can export what an auditor asks for.
    bars:
      before: Before
      after: With {name}

  - type: call-to-action
    title: Bring us the incident that took you longest
    text: We will walk through it on the platform, signal by signal, and show where it would have stopped to ask you.
    actions:
      - label: Explore {name} Platform
        form: explore-platform
        placement: cta-band
      - label: Schedule Demo
        form: schedule-demo
        placement: cta-band

  - type: subscribe
    title: Threat alerts, by email
    text: What attackers are doing now, and what to look for in your logs. Unsubscribe whenever you like.
    form: subscribe
