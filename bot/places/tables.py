"""What the time zone database does not say: where most people live, and what they call it."""

from bot.languages import translatable


def _zones(text: str) -> tuple[str, ...]:
    return tuple(text.split())


# Roughly by the number of people who would name each as theirs. The order ranks every list.
WELL_KNOWN = _zones("""
    Asia/Kolkata Asia/Shanghai Asia/Karachi Africa/Lagos Asia/Jakarta America/Sao_Paulo Asia/Dhaka
    America/New_York Asia/Tokyo Africa/Cairo Asia/Manila America/Mexico_City Europe/Moscow
    Asia/Ho_Chi_Minh America/Chicago Asia/Tehran Europe/Istanbul Europe/Berlin Asia/Bangkok
    Europe/London Europe/Paris Africa/Johannesburg Europe/Rome Africa/Nairobi America/Los_Angeles
    Asia/Yangon America/Bogota Asia/Seoul Europe/Madrid Africa/Algiers
    America/Argentina/Buenos_Aires Asia/Baghdad Asia/Makassar Asia/Kabul Europe/Kyiv Europe/Warsaw
    Africa/Casablanca Asia/Tashkent Asia/Riyadh America/Lima Africa/Accra Asia/Kuala_Lumpur
    Asia/Kathmandu America/Caracas America/Toronto Asia/Taipei Asia/Almaty America/Santiago
    Asia/Yekaterinburg Europe/Amsterdam America/Denver Australia/Sydney America/Santo_Domingo
    Asia/Dubai Europe/Lisbon Europe/Athens Asia/Jerusalem Asia/Hong_Kong America/Phoenix
    Asia/Singapore America/Vancouver Australia/Brisbane Europe/Dublin Pacific/Auckland
    America/Edmonton Asia/Vladivostok Australia/Perth America/Halifax Australia/Adelaide
    America/Winnipeg Pacific/Honolulu Pacific/Fiji America/Anchorage Atlantic/Cape_Verde
    America/St_Johns Pacific/Noumea Australia/Darwin Atlantic/Azores Pacific/Apia America/Nuuk
    Pacific/Pago_Pago America/Noronha
""")

REGIONS: dict[str, tuple[str, ...]] = {
    translatable("Americas"): _zones("""
        Pacific/Honolulu America/Anchorage America/Los_Angeles America/Vancouver America/Phoenix
        America/Denver America/Edmonton America/Mexico_City America/Chicago America/Bogota
        America/New_York America/Caracas America/Santiago America/Halifax America/Sao_Paulo
    """),
    translatable("Europe"): _zones("""
        Europe/Lisbon Europe/Dublin Europe/London Europe/Madrid Europe/Paris Europe/Amsterdam
        Europe/Rome Europe/Berlin Europe/Warsaw Europe/Athens Europe/Helsinki Europe/Kyiv
        Europe/Istanbul Europe/Moscow Europe/Samara
    """),
    translatable("Africa"): _zones("""
        Africa/Dakar Africa/Casablanca Africa/Accra Africa/Algiers Africa/Lagos Africa/Kinshasa
        Africa/Johannesburg Africa/Cairo Africa/Khartoum Africa/Nairobi Indian/Mauritius
    """),
    translatable("West and South Asia"): _zones("""
        Asia/Jerusalem Asia/Beirut Asia/Baghdad Asia/Riyadh Asia/Tehran Asia/Baku Asia/Dubai
        Asia/Kabul Asia/Yekaterinburg Asia/Karachi Asia/Tashkent Asia/Kolkata Asia/Kathmandu
        Asia/Dhaka
    """),
    translatable("East Asia"): _zones("""
        Asia/Yangon Asia/Novosibirsk Asia/Bangkok Asia/Ho_Chi_Minh Asia/Jakarta Asia/Singapore
        Asia/Hong_Kong Asia/Makassar Asia/Shanghai Asia/Manila Asia/Taipei Asia/Seoul Asia/Tokyo
        Asia/Vladivostok
    """),
    translatable("Oceania"): _zones("""
        Australia/Perth Australia/Darwin Australia/Adelaide Pacific/Port_Moresby
        Australia/Brisbane Australia/Sydney Pacific/Noumea Pacific/Fiji Pacific/Auckland
        Pacific/Apia
    """),
}

# Countries with several zones: the one that nearly everybody lives in, or the main ones.
COUNTRIES = {
    "AR": _zones("America/Argentina/Buenos_Aires"),
    "AU": _zones("""
        Australia/Sydney Australia/Brisbane Australia/Perth Australia/Adelaide Australia/Darwin
    """),
    "BR": _zones("America/Sao_Paulo America/Manaus America/Rio_Branco"),
    "CA": _zones("""
        America/Toronto America/Vancouver America/Edmonton America/Halifax America/Winnipeg
        America/Regina America/St_Johns
    """),
    "CL": _zones("America/Santiago"),
    "CN": _zones("Asia/Shanghai"),
    "CY": _zones("Asia/Nicosia"),
    "DE": _zones("Europe/Berlin"),
    "EC": _zones("America/Guayaquil"),
    "ES": _zones("Europe/Madrid"),
    "GL": _zones("America/Nuuk"),
    "ID": _zones("Asia/Jakarta Asia/Makassar Asia/Jayapura"),
    "KZ": _zones("Asia/Almaty"),
    "MH": _zones("Pacific/Majuro"),
    "MN": _zones("Asia/Ulaanbaatar"),
    "MX": _zones("America/Mexico_City America/Mazatlan America/Tijuana America/Cancun"),
    "MY": _zones("Asia/Kuala_Lumpur"),
    "NZ": _zones("Pacific/Auckland"),
    "PF": _zones("Pacific/Tahiti"),
    "PG": _zones("Pacific/Port_Moresby"),
    "PS": _zones("Asia/Hebron"),
    "PT": _zones("Europe/Lisbon"),
    "RU": _zones("""
        Europe/Moscow Asia/Yekaterinburg Asia/Novosibirsk Europe/Samara Asia/Irkutsk
        Asia/Vladivostok Asia/Yakutsk Asia/Omsk
    """),
    "UA": _zones("Europe/Kyiv"),
    "US": _zones("""
        America/New_York America/Chicago America/Los_Angeles America/Denver America/Phoenix
        Pacific/Honolulu America/Anchorage
    """),
    "UZ": _zones("Asia/Tashkent"),
}

# Only what GeoNames and CLDR lack: nicknames, and the usual one of two meanings. Lines of
# "zone or country code: names". A name on several lines is ambiguous, with its choices in order.
NICKNAMES = """
US: usa, us, america, united states of america, states, estados unidos, eeuu, eua, сша
AU: aus, oz
BR: brasil
RU: russian federation, россия
CD: drc, dr congo, democratic republic of congo, congo
GB: uk, great britain, england, scotland, wales, northern ireland
DE: deutschland
ES: españa
IT: italia
NL: holland, nederland
CH: schweiz, suisse
AT: österreich
PL: polska
SE: sverige
UA: україна
CI: ivory coast
AE: uae, emirates
SA: ksa, saudi
IN: bharat, भारत
CN: 中国
KR: korea, 한국
JP: 日本
NZ: aotearoa
MM: burma
Europe/Kyiv: crimea, крим, крым
Europe/Simferopol: crimea, крим, крым
Asia/Kolkata: kerala, goa, madras
America/New_York: east coast, ny, nyc, dc, new england, georgia
America/Chicago: tx
America/Mexico_City: cdmx
America/Los_Angeles: west coast, la, washington state, sf, bay area
America/Vancouver: bc
America/Puerto_Rico: san juan
America/Argentina/San_Juan: san juan
America/Sao_Paulo: rio
Europe/Lisbon: porto
Europe/Madrid: valencia
Atlantic/Canary: canary islands
Africa/Brazzaville: congo
Asia/Tbilisi: georgia
Asia/Riyadh: mecca
Asia/Jakarta: java, jawa, jogja
Asia/Makassar: bali
Asia/Kuala_Lumpur: kl
Asia/Hong_Kong: hk
Australia/Brisbane: qld
Australia/Melbourne: victoria
America/Vancouver: victoria
"""

# Names of clocks, in the same form. In the database EST is Panama, and ignores daylight saving.
CLOCKS = """
UTC: utc, uct, gmt, gmt0, z, zulu, universal, coordinated universal, greenwich, greenwich mean
Asia/Kolkata: ist, indian
America/New_York: est, edt, et, eastern, us eastern, eastern us, est5edt
Asia/Shanghai: cst
America/Chicago: cst, cdt, ct, central, us central, cst6cdt
America/Mexico_City: cst
America/Regina: cst
America/Los_Angeles: pst, pdt, pt, pacific, us pacific, west, pst8pdt
America/Denver: mst, mdt, mt, mountain, us mountain, mst7mdt
America/Anchorage: akst, akdt
Pacific/Honolulu: hst
Asia/Riyadh: ast
America/Puerto_Rico: ast
America/Halifax: ast, adt, atlantic
America/St_Johns: nst, ndt
America/Sao_Paulo: brt
America/Argentina/Buenos_Aires: art
America/Bogota: cot
Asia/Dhaka: bst
Europe/London: bst, british
Asia/Jerusalem: ist, idt
Europe/Dublin: ist, irish
Europe/Lisbon: wet, west, western european
Europe/Berlin: cet, cest, met, mez, mesz, central european, central europe
Europe/Athens: eet, eest, eastern european, eastern europe
Europe/Moscow: msk, мск
Europe/Istanbul: trt
Africa/Lagos: wat, west africa
Africa/Maputo: cat, central africa
Africa/Nairobi: eat, east africa
Africa/Johannesburg: sast
Asia/Dubai: gst, gulf
Asia/Tehran: irst
Asia/Karachi: pkt
Asia/Kathmandu: npt
Asia/Bangkok: ict, indochina
Asia/Jakarta: wib
Asia/Makassar: wita
Asia/Jayapura: wit
Asia/Singapore: sgt
Asia/Kuala_Lumpur: myt
Asia/Hong_Kong: hkt
Asia/Manila: pht
Asia/Seoul: kst
Asia/Tokyo: jst
Australia/Sydney: aest, aedt, aet, australian eastern
Australia/Brisbane: aest
Australia/Adelaide: acst, acdt
Australia/Darwin: acst
Australia/Perth: awst
Pacific/Auckland: nzst, nzdt
"""

# Further meanings of a clock's name, which a setting does without.
OTHER_CLOCKS = """
America/Phoenix: mst
"""

# Names of clocks in which every word counts, even "standard". Windows means London by the first.
PHRASES = """
Europe/London: gmt standard time, gmt daylight time, gmt summer time
America/Denver: mountain standard time
America/Phoenix: mountain standard time, us mountain standard time
America/Regina: canada central standard time
America/Halifax: atlantic standard time
America/Puerto_Rico: atlantic standard time
Australia/Sydney: australian eastern standard time
Australia/Brisbane: australian eastern standard time
"""
