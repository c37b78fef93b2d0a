# Every marketing figure on the site. They are the vendor's own claims; change one here and it changes everywhere.
accuracy:
  figure: 99.7
  wording: "{figure}%"
  label: detection accuracy
mttr:
  figure: 82
  decimals: 1
  wording: "{figure}%"
  label: MTTR reduction
alerts:
  figure: 95
  decimals: 1
  wording: "{figure}%"
  label: alert reduction
analysts:
  figure: 3
  decimals: 1
  wording: "{figure}X"
  label: analyst efficiency
response:
  figure: 80
  wording: "{figure}%"
  label: Faster threat response
cost:
  figure: 50
  wording: "{figure}%"
  label: Cost efficiency
productivity:
  figure: 70
  wording: "{figure}%"
  label: Productivity
scalability:
  figure: 100
  wording: "{figure}%"
  label: Scalability
compliance:
  figure: 90
  wording: "{figure}%"
  label: Compliance effort saved
falsePositives:
  figure: 95
  wording: Up to {figure}%
  label: fewer false positives
operatingCost:
  figure: 60
  wording: Up to {figure}%
  label: lower operating costs
responseSpeed:
  figure: 10
  wording: "{figure}x"
  label: faster response
uptime:
  figure: 99.99
  wording: "{figure}%"
  label: uptime
responseTime:
  figure: 5
  wording: Under {figure} minutes
  label: average response
protection:
  wording: 24/7
  label: protection
deployment:
  wording: Hours or days
  label: to deploy
insiderDetection:
  figure: 78
  wording: "{figure}%"
  label: better insider-threat detection
fasterResponse:
  figure: 85
  wording: "{figure}%"
  label: faster response
baseline:
  wording: 30-90 days
  label: to learn a baseline
baselineInitial:
  wording: 30-60 days
  label: to a first baseline
baselineMature:
  wording: 3-6 months
  label: to a mature baseline
msspEfficiency:
  figure: 95
  wording: "{figure}%"
  label: efficiency gain
msspFalsePositives:
  figure: 80
  wording: "{figure}%"
  label: fewer false positives
msspProtection:
  wording: 24/7
  label: protection
guideDetection:
  wording: 70-85%
  label: faster detection
guideFalsePositives:
  wording: 60-90%
  label: fewer false positives
guideRoi:
  wording: 300-500%
  label: first-year ROI
