"""A generated page of invented staff, for the benchmarks."""

POSTS = ["доцент", "профессор", "старший преподаватель", "ассистент"]
SYLLABLES = ["ба", "ве", "го", "ду", "же", "зи", "ка", "ло", "му", "не", "по", "ра", "си", "ту", "фе", "ха"]


def invented_name(number: int) -> str:
    surname = "".join(SYLLABLES[number // 16**place % 16] for place in range(4))
    return f"{surname.capitalize()}нов Пример Образцович"


def staff_cells(number: int) -> dict[str, str]:
    return {
        "fio": f'<a href="/staff/{number}">{invented_name(number)}</a>',
        "post": POSTS[number % 4],
        "teachingDiscipline": f"Математический анализ; теория вероятностей, часть {number % 7}",
        "teachingLevel": "Высшее образование, специалитет",
        "teachingQual": "Математик, преподаватель",
        "degree": "кандидат физико-математических наук" if number % 3 else "отсутствует",
        "academStat": "доцент" if number % 2 else "отсутствует",
        "qualification": f"Цифровые технологии в обучении, {2020 + number % 6} г., 72 ч.",
        "profDevelopment": "Педагогика высшей школы",
        "genExperience": str(number % 40 + 2),
        "specExperience": str(number % 40 + 1),
        "teachingOp": "01.03.02 Прикладная математика и информатика",
    }


def staff_page(rows: int, row_attributes: str = "") -> bytes:
    """A table with 12 marked cells a row, one of them a link."""
    lines = ['<!DOCTYPE html><html><head><meta charset="utf-8"><title>Педагоги</title></head><body><table>']
    for number in range(rows):
        cells = "".join(f'<td itemprop="{tag}">{value}</td>' for tag, value in staff_cells(number).items())
        lines.append(f'<tr itemprop="teachingStaff"{row_attributes}>{cells}</tr>')
    return "\n".join([*lines, "</table></body></html>"]).encode()
