name: MSSP intelligence
phrase: the {name} MSSP intelligence list
