# The tags that an article may carry, in the order of the filter. One that no article uses is not shown.
tags:
  - XDR
  - Agentic AI
  - SOC
  - SIEM
  - Detection
  - Incident response
  - Cloud
  - Identity
  - Ransomware
  - MSSP
  - Governance
  - Buying
