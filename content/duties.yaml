reviewed: 2026-12-25
basis: The duties were compiled from stored copies of the sources. No regulator’s live site was opened, and no lawyer has read them.
organisations:
  - { id: commercial-bank, label: Commercial bank }
  - { id: other-bank, label: "Small finance, payments or urban co-operative bank" }
  - { id: nbfc, label: "NBFC: middle, upper or top layer" }
  - { id: base-nbfc, label: "NBFC: base layer, ₹500 crore or more" }
  - { id: small-nbfc, label: "NBFC: base layer, under ₹500 crore" }
  - { id: housing-finance, label: Housing finance company }
  - { id: broker, label: Stock broker or depository participant }
  - { id: sebi, label: Other SEBI-regulated entity }
  - { id: listed, label: Listed company }
  - { id: insurer, label: Insurer or insurance intermediary }
  - { id: telecom, label: Telecom entity }
  - { id: protected-system, label: Owner of a notified protected system }
  - { id: gift-city, label: GIFT City entity }
  - { id: other-regulated, label: "Payment operator, rural bank, or under pension, power or Aadhaar rules" }
# The 20 kinds in Annexure I of CERT-In's directions, in its order.
incidents:
  - label: Targeted scanning of critical systems
  - label: Compromise of critical systems or information
  - label: Unauthorised access to systems or data
  - label: Website defacement or intrusion
  - label: Ransomware or other malicious code
  - label: Attack on servers or network devices
  - label: Identity theft, spoofing or phishing
  - label: Denial of service (DoS or DDoS)
  - label: Attack on critical infrastructure, OT or wireless networks
  - label: Attack on an application, such as e-governance or e-commerce
  - { label: Data breach, ticks: personal-data }
  - { label: Data leak, ticks: personal-data }
  - label: Attack on IoT devices
  - label: Incident affecting digital payments
  - label: Attack through a malicious mobile app
  - label: Fake mobile app
  - label: Unauthorised access to social media accounts
  - label: Attack or suspicious activity in the cloud
  - label: Attack on big data, blockchain, virtual assets, robotics, 3D printing or drones
  - label: Attack on AI or machine-learning systems
  - { label: Another kind of cyber incident, unlisted: true }
circumstances:
  - { id: personal-data, label: Personal data is or may be affected }
  - { id: provider, label: It happened at our IT provider }
duties:
  - recipient: CERT-In
    what: Write to incident@cert-in.org.in, or call 1800-11-4949. Send what you know, and the rest later.
    who: Companies, service providers, intermediaries, data centres and government bodies, for the 20 kinds of incident in Annexure I
    incidents: listed
    hours: 6
    from: noticed
    inForce: 2022-06-27
    source: CERT-In directions of 28 April 2022, (ii)
    href: https://www.cert-in.org.in/PDF/CERT-In_Directions_70B_28.04.2022.pdf
    grade: primary
    note: CERT-In’s FAQ 30 ties the six hours to severe or large incidents, data breaches and risks to human safety. The direction has no such limit, so we count six hours for all 20 kinds. MSMEs were covered from September 2022. The starting dates come from secondary sources.
    drafted: true
  - recipient: Each affected person
    what: Say what happened, what it may mean for them, what you are doing, how they can protect themselves and whom to contact.
    who: A data fiduciary, after a personal data breach
    circumstance: personal-data
    withoutDelay: true
    from: noticed
    inForce: 2027-05-13
    source: DPDP Rules 2025, rule 7(1)
    href: https://www.meity.gov.in/static/uploads/2025/11/53450e6e5dc0bfa85ebd78686cadad39.pdf
    grade: primary
    note: An earlier start for some DPDP duties was proposed in January 2026. We found no notification of it.
  - recipient: Data Protection Board, first notice
    what: Describe the breach, with its nature, extent, time, place and likely impact.
    who: A data fiduciary, after a personal data breach
    circumstance: personal-data
    withoutDelay: true
    from: noticed
    inForce: 2027-05-13
    source: DPDP Rules 2025, rule 7(2)(a)
    href: https://www.meity.gov.in/static/uploads/2025/11/53450e6e5dc0bfa85ebd78686cadad39.pdf
    grade: primary
  - recipient: Data Protection Board, details
    what: Give the causes, mitigation, findings on who did it, steps to prevent a repeat and the notices sent.
    who: A data fiduciary, after a personal data breach
    circumstance: personal-data
    hours: 72
    from: noticed
    inForce: 2027-05-13
    source: DPDP Rules 2025, rule 7(2)(b)
    href: https://www.meity.gov.in/static/uploads/2025/11/53450e6e5dc0bfa85ebd78686cadad39.pdf
    grade: primary
    note: The Board may allow longer if you ask in writing.
  - recipient: RBI, as a commercial bank
    what: Report the incident on DAKSH.
    who: Commercial banks
    organisations: [commercial-bank]
    hours: 6
    from: detected
    inForce: 2026-07-31
    source: RBI’s 2026 cybersecurity directions for commercial banks, para 182
    href: https://rbi.org.in/scripts/NotificationUser.aspx?Mode=0&Id=13643
    grade: secondary
    note: This replaces the “2 to 6 hours” of 2016.
  - recipient: RBI, as a bank of another class
    what: Report the incident on DAKSH.
    who: Small finance, payments and urban co-operative banks
    organisations: [other-bank]
    hours: 6
    from: detected
    inForce: 2026-07-31
    source: RBI’s 2026 cybersecurity directions, one for each class of bank
    grade: secondary
  - recipient: RBI, as an NBFC
    what: Report the incident on DAKSH.
    who: Middle, upper and top layer NBFCs
    organisations: [nbfc]
    hours: 6
    from: detected
    inForce: 2026-07-31
    source: RBI’s 2026 cybersecurity directions for NBFCs, paras 141 and 155
    href: https://rbi.org.in/scripts/NotificationUser.aspx?Mode=0&Id=13592
    grade: primary
    note: Which layers the paragraphs cover comes from a secondary source.
  - recipient: RBI, as a base-layer NBFC
    what: Report the incident.
    who: Base-layer NBFCs of ₹500 crore or more
    organisations: [base-nbfc]
    hours: 6
    from: detected
    inForce: 2026-07-31
    source: RBI’s 2026 cybersecurity directions for NBFCs, para 28
    href: https://rbi.org.in/scripts/NotificationUser.aspx?Mode=0&Id=13592
    grade: secondary
  - recipient: RBI, about your IT provider
    what: Report the incident at the provider.
    who: A bank or NBFC whose IT provider is hit
    organisations: [commercial-bank, other-bank, nbfc, base-nbfc, small-nbfc]
    circumstance: provider
    hours: 6
    from: provider-detected
    inForce: 2025-11-01
    source: RBI’s outsourcing directions of November 2025
    grade: secondary
    note: Check that the directions for your class and layer include this duty.
  - recipient: SEBI, first notice
    what: Write to mkt_incidents@sebi.gov.in.
    who: SEBI-regulated entities, for an incident on CERT-In’s list
    organisations: [broker, sebi]
    incidents: listed
    hours: 6
    from: detected-or-noticed
    inForce: 2025-08-01
    source: SEBI’s CSCRF of 20 August 2024, RS.CO guideline 1
    href: https://www.sebi.gov.in/sebi_data/attachdocs/aug-2024/1724326790365.pdf
    grade: primary
    note: The framework applied to all by August 2025, and to some entities sooner. Those dates come from secondary sources.
  - recipient: CERT-In, under SEBI’s framework
    what: Send the same report as under CERT-In’s own directions. SEBI also counts from detection, so this deadline can come first.
    who: SEBI-regulated entities, for an incident on CERT-In’s list
    organisations: [broker, sebi]
    incidents: listed
    hours: 6
    from: detected-or-noticed
    inForce: 2025-08-01
    source: SEBI’s CSCRF of 20 August 2024, RS.CO guideline 1
    href: https://www.sebi.gov.in/sebi_data/attachdocs/aug-2024/1724326790365.pdf
    grade: primary
  - recipient: Your stock exchange or depository
    what: Report the incident.
    who: Stock brokers and depository participants, for an incident on CERT-In’s list
    organisations: [broker]
    incidents: listed
    hours: 6
    from: detected-or-noticed
    inForce: 2025-08-01
    source: SEBI’s CSCRF of 20 August 2024, RS.CO guideline 1
    href: https://www.sebi.gov.in/sebi_data/attachdocs/aug-2024/1724326790365.pdf
    grade: primary
  - recipient: SEBI, details
    what: File the details on SEBI’s Incident Reporting Portal.
    who: SEBI-regulated entities, for an incident on CERT-In’s list
    organisations: [broker, sebi]
    incidents: listed
    hours: 24
    from: detected-or-noticed
    inForce: 2025-08-01
    source: SEBI’s CSCRF of 20 August 2024, RS.CO guideline 1
    href: https://www.sebi.gov.in/sebi_data/attachdocs/aug-2024/1724326790365.pdf
    grade: primary
  - recipient: SEBI, CERT-In and, where it applies, NCIIPC
    what: Report the incident.
    who: SEBI-regulated entities, for any other cyber incident
    organisations: [broker, sebi]
    incidents: unlisted
    hours: 24
    inForce: 2025-08-01
    source: SEBI’s CSCRF of 20 August 2024, RS.CO guideline 1
    href: https://www.sebi.gov.in/sebi_data/attachdocs/aug-2024/1724326790365.pdf
    grade: primary
  - recipient: The stock exchanges, for an event within the company
    what: Disclose the event.
    who: Listed companies
    organisations: [listed]
    onlyIf: If it is material and arose within the company
    hours: 12
    from: occurred
    source: SEBI’s LODR regulation 30(6)
    grade: secondary
    note: Whether an incident is material, and whether it arose within the company, are legal judgements. Work to the 12 hours until you have advice.
  - recipient: The stock exchanges, for an event from outside
    what: Disclose the event.
    who: Listed companies
    organisations: [listed]
    onlyIf: If it is material and arose outside the company
    hours: 24
    from: occurred
    source: SEBI’s LODR regulation 30(6)
    grade: secondary
  - recipient: IRDAI
    what: Report the incident to CERT-In, with a copy to IRDAI.
    who: Insurers and insurance intermediaries
    organisations: [insurer]
    hours: 6
    from: noticed
    inForce: 2025-03-24
    source: IRDAI’s circular of 24 March 2025, and its guidelines of April 2026
    href: https://irdai.gov.in/en/document-detail?documentId=9189223
    grade: secondary
    note: We read the circular itself, and only an account of the current guidelines. We could not confirm that an older 24-hour step still applies.
  - recipient: The Central Government, first notice
    what: Report the security incident.
    who: Telecom entities
    organisations: [telecom]
    hours: 6
    from: noticed
    inForce: 2024-11-01
    source: Telecom Cyber Security Rules 2024
    grade: secondary
  - recipient: The Central Government, details
    what: Give the impact and the remedies.
    who: Telecom entities
    organisations: [telecom]
    hours: 24
    from: noticed
    inForce: 2024-11-01
    source: Telecom Cyber Security Rules 2024
    grade: secondary
  - recipient: IFSCA
    what: Report the incident.
    who: GIFT City entities
    organisations: [gift-city]
    hours: 6
    from: detected
    inForce: 2025-04-01
    source: IFSCA’s cyber security guidelines
    grade: secondary
    note: Later steps follow this first report. Take their deadlines from the guidelines.
  - recipient: National Housing Bank
    what: Report the incident. The note that sends you to NHB states no deadline.
    who: Housing finance companies
    organisations: [housing-finance]
    inForce: 2026-07-31
    source: RBI’s 2026 cybersecurity directions for NBFCs, note to para 141
    href: https://rbi.org.in/scripts/NotificationUser.aspx?Mode=0&Id=13592
    grade: unconfirmed
  - recipient: NCIIPC
    what: Report the incident. We found no deadline.
    who: Owners of a protected system
    organisations: [protected-system]
    inForce: 2018-05-01
    source: Protected system rules of 2018
    grade: unconfirmed
  - recipient: Your sector’s regulator
    what: We have not established your sector’s duties. Ask now, since some deadlines are six hours.
    who: Non-bank payment operators, rural banks, base-layer NBFCs under ₹500 crore, and entities under PFRDA, UIDAI or the power sector’s rules
    organisations: [other-regulated, small-nbfc]
    source: No source was established
    grade: unconfirmed
