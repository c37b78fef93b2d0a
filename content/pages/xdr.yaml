path: /products/{slug}xdr
name: "{name} XDR"
title: "{name} XDR: extended detection and response"
description: "{name} XDR detects, investigates and responds to threats across endpoints, networks, cloud workloads, applications and identities, from one case."
blocks:
  - type: hero
    eyebrow: "{name} XDR"
    title: From scattered events to one contained incident
    text: An agentic AI platform that detects, investigates and responds across your endpoints, networks, cloud workloads, applications and identities.
    actions:
      - label: Request a Demo
        form: xdr-demo
        placement: hero
        text: Name the tools you run today, and we will build the demo around those sources.
      - label: Take the product tour
        href: /tour
    claims: [falsePositives, responseSpeed, uptime, deployment]
    layout: wide
    picture:
      type: pipeline
      title: A poisoned package on a developer’s laptop
      status:
        label: Contained
        signal: safe
      sources:
        title: Sources
        events:
          - source: Apps
            text: A new package is installed
          - source: Endpoint
            text: Its script reads a key file
          - source: Network
            text: A small upload, to a new address
          - source: Cloud
            text: The key is used from that address
          - source: Identity
            text: It asks for an admin role
      correlation:
        title: Correlation
        finding: One stolen key
        entities:
          - kind: Laptop
            name: DEV-117
            link: ran
          - kind: Process
            name: install.js
            link: read
          - kind: Cloud key
            name: deploy-01
            link: used from
          - kind: Address
            name: 192.0.2.24
            link: contacted by
      response:
        title: Response
        actions:
          - text: Disable the key
            status:
              label: Done
              signal: safe
          - text: Block the address
            status:
              label: Done
              signal: safe
          - text: Isolate the laptop
            status:
              label: Done
              signal: safe
          - text: Pause all releases
            status:
              label: Your call
              signal: threat

  - type: steps
    eyebrow: Key features
    title: What happens to an event, in order
    text: Six stages lie between a line in a log and a closed case. You can inspect the result of each.
    layout: down
    steps:
      - title: Unified telemetry
        text: Events from every source are put into one schema and onto one clock. The original is kept beside the parsed copy.
      - title: Behavioural detection
        text: Rules catch known techniques. Baselines catch a valid account doing something that its owner never does.
      - title: Threat intelligence
        text: Addresses, domains and files are checked on arrival, and again when new intelligence names them.
      - title: Cross-source correlation
        text: Events that share an account, host, key or address are linked. A rare link counts for more than a shared proxy.
      - title: Risk-based priority
        text: An incident is ranked by what the attacker can reach next. The same alert matters more on a payments server.
      - title: Automated response
        text: AuraXP chooses the step and Ishwar checks it against your policy. It then runs through your own controls.
    picture:
      type: note
      layout: steps
      title: One event
      detail: and what each stage adds
      lines:
        - text: deploy-01 called the cloud API at 11:24
        - text: First use outside the office network
        - text: The address is on no blocklist yet
        - text: DEV-117 sent data there at 11:21
        - text: "Critical: the key can deploy to production"
        - text: Key disabled at 11:25

  - type: gallery
    eyebrow: Capabilities
    title: Learn how far it spread, and stop it there
    layout: columns
    background: night
    points:
      - title: Investigation
        text: Ask in plain words. The answer comes with the searches behind it, so an analyst can check them or take them further.
        picture:
          type: thread
          title: A question in the case
          messages:
            - text: Did anyone else install that package?
              reply: true
            - checks:
                - text: Package installs, all hosts
                  result: 3 hosts
                - text: Install script started
                  result: 2 of 3
                - text: Upload got through
                  result: 1 of 2
              text: Two others did. DEV-090 has install scripts turned off. BUILD-04 ran it and needs rebuilding, though the firewall dropped its upload.
      - title: Response
        text: Actions are ranked by how much work they interrupt. You draw the line above which a person must agree.
        picture:
          type: ladder
          title: Whom each action interrupts
          caption: Illustration of a sample policy
          groups:
            - status:
                label: Asks first
                signal: threat
              actions:
                - text: Take a service offline
                  affects: Customers
                - text: Cut off a subnet
                  affects: An office
            - status:
                label: Runs at once
                signal: safe
              actions:
                - text: Isolate a laptop
                  affects: One person
                - text: Stop a process
                  affects: One program
                - text: Capture evidence
                  affects: Nobody

  - type: panels
    eyebrow: Security coverage
    title: Each layer covers another’s blind spot
    text: An attacker can switch off a sensor or encrypt a connection. Hiding from all three layers at once is much harder.
    background: tint
    panels:
      - title: Endpoint protection
        points:
          - title: Reads
            text: Processes, scripts, file changes and sign-ins on laptops and servers.
          - title: Catches
            text: Credential theft, persistence, and built-in tools put to hostile use.
          - title: Alone, it would miss
            text: Printers, cameras and appliances that cannot run a sensor.
            badge: The network sees them
      - title: Network protection
        points:
          - title: Reads
            text: Flows, DNS queries and connection details, at the edge and between segments.
          - title: Catches
            text: Beacons to a command server, internal scans and tunnelled data.
          - title: Alone, it would miss
            text: A stolen key used against your cloud from the attacker’s own machine.
            badge: The cloud records it
      - title: Cloud workload protection
        points:
          - title: Reads
            text: Audit logs, role changes, and activity in containers and virtual machines.
          - title: Catches
            text: Privilege escalation, exposed storage and hijacked compute.
          - title: Alone, it would miss
            text: How the credential was stolen in the first place.
            badge: The endpoint shows it

  - type: integrations
    eyebrow: Integrations
    title: What it connects to
    labels: { reads: Reads, acts: Can }
    anchor: integrations
  - type: rows
    layout: compared
    eyebrow: XDR and your SIEM
    title: Five reasons it can replace a traditional SIEM
    text: Run both on the same sources first. Retire a SIEM rule once you have seen its alerts arrive here, and keep an archive for logs that you hold only for the record.
    link:
      label: Compare XDR, SIEM and EDR
      href: /why-{slug}
    background: night
    textLabel: With a SIEM
    noteLabel: With {name} XDR
    rows:
      - title: Detections are maintained for you
        text: Your engineers write each rule, and repair it when a log format changes.
        note: Parsers and detections are updated together. You add only your own special cases.
      - title: The queue holds incidents
        text: One intrusion opens a ticket for every rule that it trips.
        note: Later evidence joins the case that is already open.
      - title: Slow attacks stay connected
        text: A rule looks back over a fixed window, and a patient attacker outwaits it.
        note: Evidence stays attached to the account or host that it concerns.
      - title: Response is built in
        text: Acting on an alert takes a second product and its playbooks.
        note: The action, its approval and its result are part of the case.
      - title: A failed log source raises an alarm
        text: Unless someone set up a check, nobody notices when a source stops sending.
        note: A source that stops is reported, with the detections that depend on it.

  - type: split
    eyebrow: Use cases
    title: Three attacks, and where each is stopped
    layout: picture-below
    picture:
      type: stopped-attacks
      labels:
        stop: Stopped here
        prevented: Never happens
      cases:
        - title: Ransomware protection
          text: Encryption is the last step. The preparation before it is noisy, and that is the time to act.
          signs:
            - A remote-access tool appears on a file server.
            - An admin account lists every share in the domain.
            - It starts deleting shadow copies. The host is isolated and the account suspended.
          prevented: The encryptor is pushed to every server.
        - title: Insider threat detection
          text: Every access is authorised, so the signal is a change of habit. Any finding against an employee goes to a human reviewer.
          signs:
            - A relationship manager opens accounts in other regions.
            - Client lists are exported in batches, each just under the limit.
            - They are mailed to a private address. The message is held, and the case goes to a reviewer.
          prevented: The client book reaches a competitor.
        - title: Cloud security
          text: A cloud intrusion is a series of valid API calls. It shows in their order and in who makes them.
          signs:
            - A container’s role is used from outside your cloud.
            - It probes its own permissions, region by region.
            - It tries to turn off audit logging. The role’s sessions are revoked.
          prevented: A disk snapshot is shared with a stranger’s account.

  - type: product-answers
    topic: deployment
    eyebrow: Deployment
    title: Where it runs, and what it needs
    layout: cards
    background: tint
    anchor: deployment
  - type: product-answers
    topic: support
    eyebrow: Support
    title: Who you can call, and when
    layout: columns
    background: night
    anchor: support
  - type: quotes
    title: From the people who work the queue
    sampleNote: These quotations are written as examples. They do not come from real customers.
    quotes:
      - text: Handover used to be a list of alerts nobody had reached. Now it is a few cases, and we spend it arguing about what to fix.
        by: SOC manager
        at: A private-sector bank
        sample: true
      - text: I kept response switched off for the first month and read what it would have done. That record is what persuaded our plant heads.
        by: Chief information security officer
        at: A pharmaceutical company
        sample: true

  - type: faq
    eyebrow: FAQ
    title: What buyers ask us
    link:
      label: Open the data sheet
      href: /datasheet.html
      newTab: true
    questions:
      - question: How is XDR different from EDR?
        answer: EDR watches the machines that carry its sensor. XDR adds identity, network, cloud and application activity, so it can follow an attacker who moves from a laptop to an account, and respond in both places.
      - question: Do we have to replace the tools we own?
        answer: No. {name} XDR reads from your existing controls and acts through them. Bring a list to the demo, and we will go through what it can read from each and which actions each one permits.
      - question: How long does deployment take?
        answer: "{claim.deployment}, depending on how many sources you connect. Cloud and identity sources usually come first, because they need only an API permission. Endpoints follow at the pace of your software rollout."
      - question: How long does it take to learn our environment?
        answer: A first baseline takes {claim.baselineInitial}. It matures over {claim.baselineMature}, once it has seen rarer events such as a quarter-end close. Detections for known techniques need no baseline and work as soon as a source is connected.
      - question: Will it take action without asking us?
        answer: Only where you have allowed it. AuraXP proposes each action and Ishwar enforces your policy. You choose by type of action and by group of assets, so a laptop can be isolated at once while a production database always waits for a person.
      - question: What happens when it gets one wrong?
        answer: An analyst lifts the isolation or block from the case and records why. Some steps cannot be reversed. A revoked session stays revoked, and its owner signs in again. The original verdict and the correction both stay in the audit trail, and the correction is taken into account when that behaviour next appears.

  - type: call-to-action
    title: See it with the sources you run
    text: Ask for a demo with an engineer, or step through a sample attack by yourself first.
    actions:
      - label: Request a Demo
        form: xdr-demo
        placement: cta-band
        text: Name the tools you run today, and we will build the demo around those sources.
      - label: Take the product tour
        href: /tour
