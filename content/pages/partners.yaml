path: /partners
name: Partners
title: "Partners: run it, sell it or connect to it"
description: "Three ways to work with {name}: run it as a managed service, resell it to your clients, or connect your own product to its detection and response."
blocks:
  - type: hero
    eyebrow: Partners
    title: Run it, sell it or connect to it
    text: Organisations buy security from someone they already trust. If that is you, there are three ways to work with us.
    pattern: partners

  - type: split
    eyebrow: For managed security providers
    title: You run the service
    text: Your analysts work every client from one console, and each client’s data stays in its own tenant. The contract and the relationship are yours.
    link:
      label: MSSP partners
      href: /partners/mssp
    picture:
      type: parties
      title: One SOC, many clients
      parties:
        - "{name}"
        - Your SOC
        - Clients
      links: [Cases, Service]
      you: second
      clients: 5
      caption: Illustration

  - type: split
    eyebrow: For resellers, integrators and distributors
    title: You make the sale
    text: You know which clients have outgrown their tools. We join you for the evaluation, and the client’s own team runs the platform afterwards.
    link:
      label: Reseller partners
      href: /partners/reseller
    picture:
      type: parties
      title: One account at a time
      parties:
        - "{name}"
        - Your firm
        - Client
      links: [Licence, Set-up]
      you: second
      clients: 1
      caption: Illustration

  - type: split
    eyebrow: For software and hardware makers
    title: You build the connection
    text: Your product sees something that we cannot, or can stop something that we find. Customers who own both get one incident out of the two.
    link:
      label: Technology partners
      href: /partners/technology
    picture:
      type: parties
      title: Two products, shared customers
      parties:
        - Your product
        - "{name}"
        - Customers
      links: [Signals, Cases]
      you: first
      clients: 3
      caption: Illustration

  - type: call-to-action
    title: Already know which one you are?
    text: Service providers and resellers each apply with one short form. If you do a little of each, write to us and say so.
    actions:
      - label: Apply as a Service Provider
        href: /get-started#service-providers
      - label: Apply as a Reseller
        href: /get-started#resellers
      - label: Ask a Question
        href: /contact?topic=partners
