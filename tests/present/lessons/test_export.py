"""Excel itself is never run: the files are read back with the separator and encoding that it would use."""

import codecs
import csv
import io

import pytest

from numbersleuth.present.lessons.export import spreadsheet


def read_back(rows, *, excel):
    data = spreadsheet(rows, excel=excel)
    assert data.startswith(codecs.BOM_UTF16_LE if excel else codecs.BOM_UTF8)
    text = io.StringIO(data.decode("utf-16" if excel else "utf-8-sig"), newline="")
    return list(csv.reader(text, delimiter="\t" if excel else ","))


@pytest.mark.parametrize("excel", [False, True])
def test_names_keep_their_columns_and_their_letters(excel):
    row = ['Fox; "Red", Owl', "Zoë and Łucja", "فريق علی\u200cرضا 2"]
    assert read_back([[*row, 3]], excel=excel) == [[*row, "3"]]


@pytest.mark.parametrize("excel", [False, True])
@pytest.mark.parametrize(
    "name", ["#N/A", "#n/a", "#DIV/0!", "#NAME?", "#WERT!", "#Н/Д", "TRUE", "007", "1/2", "1E5", "Mar 3"]
)
def test_a_name_that_looks_like_a_value_stays_text(name, excel):
    assert read_back([[name]], excel=excel) == [[f'="{name}"']]


@pytest.mark.parametrize("name", ["WAHR", "faux", "3. Okt", "1 août 24", "12 kr", "₹5", "2026年3月4日"])
def test_only_the_excel_file_guards_against_other_languages(name):
    assert read_back([[name]], excel=True) == [[f'="{name}"']]
    assert read_back([[name]], excel=False) == [[name]]


def test_a_quote_in_a_name_cannot_start_a_formula():
    assert read_back([['#a"&A1&"']], excel=False) == [['="#a""&A1&"""']]


@pytest.mark.parametrize("excel", [False, True])
@pytest.mark.parametrize("name", ["=1+1", "+44", "-Owl", "@SUM(A1)"])
def test_a_formula_never_runs_and_an_empty_cell_stays_empty(name, excel):
    assert read_back([[name, ""]], excel=excel) == [[f"'{name}", ""]]
