path: /solutions/enterprise
name: Enterprise
title: XDR for the enterprise
description: "{name} follows an intrusion across business units, data centres, plants and clouds, and responds with the authority that you give each zone."
blocks:
  - type: hero
    eyebrow: Enterprise
    title: Follow one attack across every business unit
    text: "{name} joins what your offices, plants, data centres and clouds each see, whichever team owns them, and hands the SOC a single case."
    actions:
      - label: Request Enterprise Demo
        form: enterprise
        placement: hero
        text: Tell us roughly how many sites, clouds and analysts you have, and we will shape the demo to match.
      - label: Explore {name} XDR
        href: /products/{slug}xdr
    claims: [uptime, responseSpeed, falsePositives, operatingCost]
    pictureSize: large
    picture:
      type: estate
      title: A steel group
      detail: 3 owners, 1 case
      sites: [Acquired firm, Head office, Data centre, Plants, Branches, Cloud]
      steps:
        - text: A forgotten test server is taken over
          owner: Subsidiary IT
        - text: It crosses into the parent’s directory
          owner: Identity team
        - text: It goes after the ERP service account
          owner: Infrastructure

  - type: split
    eyebrow: Challenges
    title: Four gaps between teams that attackers use
    text: Each part of a large estate can pass its own audit while nobody watches the connections between them.
    layout: picture-below
    picture:
      type: seams
      seams:
        - left: Parent
          right: Acquisition
          title: Connected before it is understood
          text: Networks are joined in the first month so that finance can close the books. The old accounts and unpatched servers come along.
        - left: Office IT
          right: Plant
          title: Machines that cannot run security software
          text: A line controller may not be patched or restarted for a year. The engineer’s laptop that talks to it also reads email.
        - left: SOC
          right: Cloud team
          title: Evidence that is gone by morning
          text: A container lives for minutes. By the time a ticket reaches its owner, there is nothing left to examine.
        - left: Staff
          right: Suppliers
          title: Access that outlasts the contract
          text: Leavers are removed when HR says so. A supplier’s engineer was never on HR’s list.

  - type: split
    eyebrow: XDR for enterprise
    title: One view of the estate, with authority set zone by zone
    text: Isolating a laptop costs one person an hour. Isolating a line controller can ruin a batch, so each zone gets its own rules.
    points:
      - title: Keep the tools you have
        text: Each unit’s endpoint, network and identity products become sources. Nobody has to migrate before the SOC can see.
      - title: Ask the person who owns it
        text: A request to act goes to the owner of that system, with the evidence and the cost of waiting.
      - title: Give audit one record
        text: Every unit’s decisions are kept in the same form, with the rule and the approver beside each.
    layout: picture-and-points
    pictureSize: large
    background: night
    picture:
      type: outcomes
      title: What the agent may do
      caption: Illustration of a sample policy. You write your own.
      rowsHeading: Zone
      columns: [End session, Block traffic, Isolate host]
      rows:
        - name: Staff laptops
          cells:
            - label: Acts
              signal: safe
            - label: Acts
              signal: safe
            - label: Acts
              signal: safe
        - name: Acquired firm
          cells:
            - label: Acts
              signal: safe
            - label: Acts
              signal: safe
            - label: Asks
              signal: threat
        - name: Cloud
          cells:
            - label: Acts
              signal: safe
            - label: Asks
              signal: threat
            - label: Asks
              signal: threat
        - name: ERP
          cells:
            - label: Asks
              signal: threat
            - label: Asks
              signal: threat
            - label: Asks
              signal: threat
        - name: Plant floor
          cells:
            - label: Asks
              signal: threat
            - label: Asks
              signal: threat
            - label: Never
              signal: muted

  - type: steps
    eyebrow: Roll-out
    title: Automate in four stages, each with a test
    text: Your present process runs alongside until you choose to retire it. Each stage ends with a test that you judge.
    layout: stairs
    noteLabel: Move on when
    steps:
      - title: Connect
        text: Identity and endpoints in one business unit, with read-only access.
        note: Its list of assets agrees with yours.
      - title: Compare
        text: It works the same alerts as your analysts and touches nothing.
        note: You can explain every case on which they differ.
      - title: Supervise
        text: It proposes each response, and an analyst approves or declines.
        note: A second analyst, checking a sample against the raw evidence, finds errors below the limit that you set beforehand.
      - title: Delegate
        text: Those actions run unattended in that zone. The rest still ask.
        note: Spot checks still pass, and you have rehearsed taking the authority back.

  - type: call-to-action
    title: Map the gaps with one of our engineers
    text: Bring a network diagram and a list of your tools. We will mark what is watched twice, what is not watched at all, and which unit should go first.
    actions:
      - label: Schedule a Consultation
        form: enterprise
        placement: cta-band
