# What each page was specified to hold. `lists` counts the entries of a block's field.
pages:
  /:
    says:
      [
        true XDR platform,
        Threat Detection,
        Threat Investigation,
        Threat Response,
        Download Datasheet,
        Request Demo,
        Unified visibility,
        Cybercrime is now autonomous,
        Powered by Agentic AI,
        Meet AuraXP,
        "Talk to a {name} XDR Expert",
        Learn More,
        "Explore {name} Platform",
        Schedule Demo,
        80%,
        50%,
        70%,
        100%,
        90%,
        99.7%,
        82.0%,
        95.0%,
        3.0X,
      ]
    links: [/datasheet.html, "/products/{slug}xdr", /products/auraxp]
    forms: [home-demo, auraxp-info, explore-platform, schedule-demo, subscribe]
    lists: { cards.cards: 4, figures.figures: 5 }
  "/why-{slug}":
    says:
      [
        Process monitoring,
        Limited,
        High Positive,
        Negative,
        Neutral,
        Lower,
        Higher,
        Medium,
        Request a Demo,
        Contact Sales,
      ]
    links: ["/products/{slug}xdr", /products/auraxp]
    forms: [cta-demo, cta-sales]
    lists: { cards.cards: 6, rows.rows: 6, table.columns: 4 }
  /products:
    says:
      [
        ecosystem,
        Business impact,
        Schedule a Demo,
        Explore Solutions,
        Up to 95%,
        Up to 60%,
        Under 5 minutes,
        Hours or days,
      ]
    links: [/contact, /solutions]
    lists: { cards.cards: 3 }
  "/products/{slug}xdr":
    says:
      [
        Request a Demo,
        Investigation,
        Response,
        Endpoint protection,
        Network protection,
        Cloud workload protection,
        Ransomware protection,
        Insider threat detection,
        Cloud security,
        10x,
        99.99%,
        30-60 days,
        3-6 months,
      ]
    forms: [xdr-demo]
    lists: { steps.steps: 6, rows.rows: 5, quotes.quotes: 2, faq.questions: 6 }
  /products/auraxp:
    says:
      [
        "Meet AuraXP: The Future of Autonomous Cybersecurity",
        Predictive. Autonomous. Unstoppable.,
        What Makes It Different,
        Predictive intelligence,
        Autonomous operation,
        Adaptive learning,
        Hybrid mode,
        Policy-driven playbooks,
        Tenant isolation,
        Data integrity validation,
        Safety governor,
        Compliance engine,
        Policy orchestration,
        78%,
        85%,
        30-90 days,
      ]
    forms: [cta-demo, cta-sales]
    anchors: [autonomous-supervised, predictive-modeling, entity-behavior, speed-precision, multi-tenant]
    lists: { hero.badges: 3, rows.rows: 4, table.rows: 6 }
  /products/ishwar:
    says:
      [
        Request Demo,
        View All Products,
        Policy enforcement,
        Decision validation,
        Continuous monitoring,
        Audit trail,
        GDPR,
        HIPAA,
        PCI-DSS,
        Why Ishwar,
      ]
    links: [/contact, /products]
  /solutions:
    says: [Challenges, Capabilities]
    links: [/solutions/enterprise, /solutions/smb]
  /solutions/enterprise:
    says: [Request Enterprise Demo, Challenges, XDR for enterprise, Schedule a Consultation]
    forms: [enterprise]
  /solutions/smb:
    says: [Request SMB Demo, Get Started, 24/7]
    forms: [smb]
  /solutions/government:
    says: [Request Demo, Know More, DPDP Act compliance]
    links: ["#challenges"]
    forms: [government]
    anchors: [challenges, dpdp-act, features]
  /partners/mssp:
    says:
      [
        Partner with Us,
        Schedule Demo,
        MSSP transformation,
        playbooks,
        Partnership model,
        Phishing triage,
        Lateral movement detection,
        Insider threat,
        Schedule Consultation,
        95%,
        80%,
        24/7,
      ]
    forms: [partner, mssp-demo, mssp-subscribe]
    lists: { points.points: 6 }
  /partners/reseller: { says: [Become a Partner], links: [/contact], forms: [partner] }
  /partners/technology: { says: [Explore Integration], links: [/contact] }
  /about: { says: [Connect. Protect. Simplify., vision, mission, Leadership, Recognitions] }
  /careers: { says: [Join Our Team, culture], forms: [career] }
  /contact: { says: ["{email.sales}", within 24 hours], forms: [contact] }
  /case-studies: { says: [Industries], lists: { case-studies.studies: 3 } }
  /get-started: { forms: [enquiry, partner], anchors: [enquiry, service-providers, resellers] }
  /trust: { links: [/.well-known/security.txt] }
  /blogs: { forms: [subscribe] }
  /privacy-policy: { says: [30 days, "16"] }
  /terms-of-service: { says: [30 days] }
  /datasheet.html:
  /auth/callback: { says: [Completing authentication..., You'll be redirected shortly.] }
  /404:
    says: ["404", Page Not Found, Popular Pages]
    links: [/products, /solutions, /contact]

articles:
  [
    ai-xdr-solution-guide,
    building-trust-agentic-ai,
    mssp-agentic-ai,
    edr-ndr-mdr-xdr-difference,
    reactive-to-proactive-soc,
    ai-in-xdr-platforms,
    siems-failing-enterprises,
    automating-incident-response,
    future-of-xdr-2024,
    ultimate-guide-ai-xdr,
    ai-xdr-multi-cloud,
    ransomware-as-a-service,
    identity-based-attacks,
    ai-xdr-vs-traditional-tools,
    xdr-siem-soar-comparison,
    top-xdr-features,
  ]

# Each menu, with the number of links under it.
menus: { "Why {name}": 0, Products: 4, Solutions: 3, Partners: 3, Blog: 0, About Us: 0 }
