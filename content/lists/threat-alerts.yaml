name: Threat alerts
phrase: the {name} threat alert list
