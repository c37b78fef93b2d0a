path: /incident-reporting
name: Incident Reporting
title: "Cyber incident reporting deadlines in India"
description: Whom must you tell about a cyber incident, and by when? Work out CERT-In, RBI, SEBI, IRDAI and DPDP deadlines in IST. No sign-up, and nothing is sent.
blocks:
  - type: hero
    eyebrow: Incident reporting in India
    title: Whom must I tell, and by when?
    text: Get your deadlines for CERT-In, your regulator and the DPDP Rules, each with its source. There is no sign-up, and this is not legal advice.
    pattern: clocks
  - type: incident-reporting
  - type: points
    title: Three things to settle before an incident
    layout: columns
    background: tint
    points:
      - title: Name who reports
        text: CERT-In’s directions ask you to register a point of contact. Give that person a deputy, and the authority to report at night without a meeting.
      - title: Keep the logs
        text: CERT-In asks for 180 days of logs. From May 2027, DPDP rules 6(1)(e) and 8(3) will ask for a year of logs on the processing of personal data.
      - title: Write down the times
        text: Each rule counts from a different moment. Have your analysts record when an incident occurred, was detected and was noticed, with the time zone.
