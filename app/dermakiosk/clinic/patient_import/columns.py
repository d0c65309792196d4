"""The headers and values of a clinic's patient list, in English, Spanish and Portuguese."""

from dermakiosk.domain.patient import Consent

_HEADER_ALIASES = {
    "record number": "record no, record, record id, record num, mrn, medical record number, "
    "patient number, patient no, patient id, id, chart number, hospital number, nhs number, nhc, "
    "historia clinica, numero de historia, no historia, expediente, prontuario, "
    "numero do prontuario, registro, numero de registro, chart, chart no, chart id, "
    "no expediente, no de expediente, numero de expediente, no prontuario, no do prontuario",
    "identifier": "patient identifier, openmrs id",
    "name": "patient name, patient, nombre, paciente, nome, nombre del paciente, nome do paciente",
    "full name": "nombre completo, nome completo",
    "first name": "first, given, given name, given names, forename, forenames, nombres, "
    "primer nombre, primeiro nome",
    "middle name": "middle, middle names, segundo nombre",
    "last name": "last, surname, family, family name, apellido, apellidos, primer apellido, "
    "sobrenome, apellido paterno, ap paterno",
    "second surname": "segundo apellido, apellido materno, ap materno",
    "birth date": "date of birth, dob, born, birthday, fecha de nacimiento, fecha nacimiento, "
    "nacimiento, data de nascimento, data nascimento, nascimento, patient dob, "
    "patient date of birth, patient birth date, f nacimiento, f de nacimiento, f nac, fecha nac, "
    "data nasc, dt nasc, dt nascimento",
    "sex": "gender, sexo, genero",
    "skin type": "fitzpatrick, fitzpatrick skin type, phototype, fototipo",
    "contact": "contacto, contato",
    "phone": "telephone, phone number, tel, telefono, telefone",
    "mobile": "cell, celular, movil",
    "email": "email address, correo, correo electronico",
    "address": "direccion, endereco",
    "history": "medical history, antecedentes, historico",
    "notes": "comments, notas, observaciones, observacoes",
    "consent": "consentimiento, consentimento",
    "immunosuppressed": "immunosuppression, inmunosupresion, imunossupressao",
    "previous melanoma": "melanoma previo, melanoma anterior",
    "melanoma in the family": "melanoma en la familia, melanoma na familia",
    "language": "idioma",
}
COLUMNS = {column: aliases.split(", ") for column, aliases in _HEADER_ALIASES.items()}
NAME_COLUMNS = frozenset({"name", "full name", "last name"})
"""A sheet without any of these is not a patient list."""
INTERNAL_ID_HEADERS = ("id", "patient id")
"""Beside an "identifier", as in OpenMRS, these hold a database key and not the record number."""
SPANISH_OR_PORTUGUESE_WORDS = frozenset(
    [
        "sexo",
        "genero",
        "nombre",
        "nombres",
        "nome",
        "apellido",
        "apellidos",
        "sobrenome",
        "paciente",
        "nacimiento",
        "nascimento",
        "mujer",
        "mulher",
        "hombre",
        "homem",
        "varon",
    ]
)
# A plain "yes" is not consent to research.
CONSENT_ALIASES = {
    **{consent.value: consent for consent in Consent},
    **dict.fromkeys(("yes", "y", "true", "1", "si", "sim"), Consent.CARE),
    **dict.fromkeys(("no", "n", "false", "0", "nao"), Consent.REFUSED),
}
OPTIONAL_FIELDS = {
    "immunosuppressed": "is_immunosuppressed",
    "previous melanoma": "has_melanoma_history",
    "melanoma in the family": "has_family_melanoma_history",
    "language": "language",
}
"""Columns and their `Patient` fields. One with an unknown value is named as ignored."""
LANGUAGE_ALIASES = {
    **dict.fromkeys(("en", "english", "ingles"), "en"),
    **dict.fromkeys(("es", "spanish", "espanol", "espanhol"), "es"),
    **dict.fromkeys(("pt", "portuguese", "portugues"), "pt"),
}
