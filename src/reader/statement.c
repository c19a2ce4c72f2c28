#include "statement.h"

#include "rows.h"
#include "values.h"

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
#define PLAINLY ", without sign or leading zero"

bool is_plain_integer(Text text, uint64_t limit)
{
    uint64_t value = 0;
    return value_digits(text, &value) && value <= limit &&
           (text.bytes[0] != '0' || text.length == 1);
}

static bool is_plain_decimal(Text text)
{
    uint64_t fraction = 0;
    text = text_after(text, text_starts_with(text, "-") ? 1 : 0);
    const size_t whole_digits = text_span(text, DIGITS);
    text = text_after(text, whole_digits);
    return whole_digits > 0 && (text.length == 0 || (text_starts_with(text, ".") &&
                                                     value_digits(text_after(text, 1), &fraction)));
}

static const char *unless(bool holds, const char *objection)
{
    return holds ? NULL : objection;
}

static const char *classic_objection(Field field, Text text)
{
    if (field == FIELD_NAME)
        return unless(text.length <= 20 && text_span(text, LETTERS) == text.length,
                      "1 to 20 English letters");
    if (field == FIELD_PAPERS)
        return unless(is_plain_integer(text, 10), "an integer from 0 to 10" PLAINLY);
    return unless(is_plain_integer(text, MAX_CLASSIC_SCORE), "an integer from 0 to 100" PLAINLY);
}

static const char *province_objection(Field field, Text text)
{
    if (field == FIELD_NAME || field == FIELD_PROVINCE)
        return NULL;
    if (field == FIELD_PAPERS)
        return unless(is_plain_integer(text, MAX_PAPERS),
                      "an integer from 0 to 1000000000" PLAINLY);
    return unless(is_plain_decimal(text), "a number written as -?digits[.digits]");
}

const char *statement_objection(Dialect dialect, Field field, Text text)
{
    if (field == FIELD_LEADER || field == FIELD_WESTERN)
        return unless(text_is(text, "Y") || text_is(text, "N"), "Y or N");
    return dialect == DIALECT_CLASSIC ? classic_objection(field, text)
                                      : province_objection(field, text);
}
