path: /solutions/government
name: Government
title: XDR for government and the DPDP Act
description: "{name} helps public agencies see who reaches citizens’ records, stop misuse, and gather the facts that CERT-In and the DPDP Act ask for."
blocks:
  - type: hero
    eyebrow: Government
    title: Protect the records that citizens must give you
    text: People hand over their details to get a pension, a licence or a land record. {name} shows you who is reading that data, stops misuse, and keeps the evidence that you will be asked for.
    actions:
      - label: Request Demo
        form: government
        placement: hero
        text: Give your department or agency as the company. Please leave out anything classified or restricted.
      - label: Know More
        href: "#challenges"
    contents:
      label: On this page
      links:
        - label: Where an agency is exposed
          href: "#challenges"
        - label: What the DPDP Act asks
          href: "#dpdp-act"
        - label: Approvals and records
          href: "#features"
    pattern: republic
    parallax: true

  - type: split
    eyebrow: Challenges
    title: Thousands of logins reach one store of records
    points:
      - title: Borrowed logins
        text: Every counter needs to look people up. A borrowed login passes the firewall, and only its behaviour gives it away.
      - title: Old systems that nobody maintains
        text: The integrator’s contract has ended and the application cannot be patched. It still has to serve the public tomorrow.
      - title: Slow theft
        text: An intruder who wants information takes a little at a time, for longer than most logs are kept.
      - title: Frequent transfers
        text: A transfer takes away the person who knew what normal looked like, and often leaves their access behind.
    layout: picture-and-points
    anchor: challenges
    picture:
      type: rings
      title: A state welfare department
      centre: Citizens’ records
      rings: [Data centre, Secretariat, District offices, Service counters]
      finding:
        title: One counter, on a public holiday.
        text: A login that opens about 30 records a day has opened 410 in three minutes, in serial order.

  - type: steps
    layout: timeline
    eyebrow: DPDP Act compliance
    title: Whom to tell after a breach, and by when
    text: CERT-In’s directions apply today. The Digital Personal Data Protection Act, 2023 covers public bodies too, unless an exemption applies. Its Rules were notified in November 2025, and those on safeguards and breaches take effect in May 2027.
    link:
      label: Work out your own deadlines
      href: /incident-reporting
    background: night
    anchor: dpdp-act
    steps:
      - when: 6 hours
        title: Report to CERT-In
        text: Counted from when you notice the incident or are told of it. The duty covers 20 listed kinds, data breaches and unauthorised access among them.
        note: CERT-In directions of 28 April 2022. In force.
      - when: Without delay
        title: Tell those affected and the Board
        text: Tell each person what happened, what it may mean for them, what you are doing about it, how they can protect themselves and whom to contact. Give the Data Protection Board a first description and the likely impact.
        note: DPDP Rules 2025, rule 7(1) and 7(2)(a). From May 2027.
      - when: 72 hours
        title: Give the Board the detail
        text: Causes, mitigation, findings on who did it, steps to prevent a repeat and the notices sent. The Board may allow longer if asked in writing.
        note: DPDP Rules 2025, rule 7(2)(b). From May 2027.

  - type: table
    title: Who does what under the seven safeguards of rule 6
    layout: card
    background: night
    caption: The minimum security safeguards in rule 6(1)
    columns: [Safeguard, Our part, Your part]
    rows:
      - name: (a) Secure the data
        values:
          - Nothing directly
          - Encryption, masking or tokens in your applications
      - name: (b) Control access
        values:
          - Flags dormant and misused accounts, and ends their sessions
          - Deciding who may see what
      - name: (c) Log, monitor and review
        values:
          - Detects unauthorised access and investigates it
          - Turning on access logs
      - name: (d) Keep services running
        values:
          - Isolates affected machines, to limit the spread
          - Backups, and rehearsing a restore
      - name: (e) Keep logs and data for a year
        values:
          - A record of each case and decision
          - Setting retention in each system
      - name: (f) Bind your processors
        values:
          - Shows what contractors’ accounts do
          - Security terms in each contract
      - name: (g) Make sure the safeguards are followed
        values:
          - Evidence for your reviews
          - Procedures, training and ownership
    note: This is a summary and is not legal advice. No product makes an agency compliant. Section 17 of the Act exempts some processing and lets the Central Government exempt notified bodies, so ask your legal adviser what applies to you.

  - type: split
    eyebrow: Made for public service
    title: Officers approve, and every decision is on file
    points:
      - title: Sanction stays with officers
        text: Ishwar holds any step that needs sanction until the officer in that post gives it.
      - title: Departments stay apart
        text: A state SOC can watch many departments while each sees only its own data and cases.
      - title: Old systems are covered
        text: Where nothing can be installed, network traffic and sign-in records still show who came and went.
      - title: The record survives a transfer
        text: A successor or an auditor can read why each decision was taken, without finding the person who took it.
    pictureSize: small
    background: tint
    anchor: features
    picture:
      type: note
      layout: file
      title: Note for the file
      subject: "Subject: bulk access from a service counter"
      lines:
        - text: Between 11:16 and 11:19 the counter’s login opened 410 records. The office was closed.
        - text: The session was ended at 11:19 under standing policy. Other counters were not affected.
        - text: A list of the records opened is attached, for notices to the persons concerned.
        - text: Suspending the operator’s other logins needs sanction. Submitted for approval.
      signatures:
        - role: Drafted by AuraXP
          time: 11:21
        - role: Approved by the CISO
          time: 11:48

  - type: call-to-action
    title: Rehearse the first six hours with us
    text: We will take a sample breach from first sign to draft report, with your IT and legal officers in the room.
    actions:
      - label: Request Demo
        form: government
        placement: cta-band
        text: Give your department or agency as the company. Please leave out anything classified or restricted.
      - label: See How Ishwar Governs
        href: /products/ishwar
