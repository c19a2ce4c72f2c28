#include "columns.h"

/* In lower case, and without spaces. */
static const struct {
    Field field;
    const char *key;
} COLUMN_NAMES[] = {
    {FIELD_NAME, "name"},
    {FIELD_NAME, "student"},
    {FIELD_NAME, "studentname"},
    {FIELD_NAME, "姓名"},
    {FIELD_FINAL, "final"},
    {FIELD_FINAL, "finalscore"},
    {FIELD_FINAL, "finalaveragescore"},
    {FIELD_FINAL, "average"},
    {FIELD_FINAL, "avg"},
    {FIELD_FINAL, "期末平均成绩"},
    {FIELD_CLASS, "class"},
    {FIELD_CLASS, "classscore"},
    {FIELD_CLASS, "review"},
    {FIELD_CLASS, "classreviewscore"},
    {FIELD_CLASS, "classevaluationscore"},
    {FIELD_CLASS, "班级评议成绩"},
    {FIELD_LEADER, "leader"},
    {FIELD_LEADER, "studentleader"},
    {FIELD_LEADER, "cadre"},
    {FIELD_LEADER, "cadreflag"},
    {FIELD_LEADER, "学生干部"},
    {FIELD_LEADER, "是否是学生干部"},
    {FIELD_WESTERN, "western"},
    {FIELD_WESTERN, "west"},
    {FIELD_WESTERN, "westernprovince"},
    {FIELD_WESTERN, "西部"},
    {FIELD_WESTERN, "是否是西部省份学生"},
    {FIELD_PROVINCE, "province"},
    {FIELD_PAPERS, "papers"},
    {FIELD_PAPERS, "numpapers"},
    {FIELD_PAPERS, "numberofpapers"},
    {FIELD_PAPERS, "论文数"},
    {FIELD_PAPERS, "发表的论文数"},
};

/* The bytes taken by a space, '_' or '-' at the start of `name`; 0 if there is none. */
static size_t filler_width(Text name)
{
    const size_t narrow = text_span(name, " _-");
    return narrow > 0 ? narrow : wide_space_width(name);
}

/* A name without its fillers, cut off at a length that no key in the table has. */
typedef struct {
    char bytes[64];
    size_t length;
} ColumnKey;

static ColumnKey column_key(Text name)
{
    ColumnKey key = {"", 0};
    while (name.length > 0 && key.length < sizeof key.bytes) {
        const size_t filler = filler_width(name);
        if (filler == 0)
            key.bytes[key.length++] = name.bytes[0];
        name = text_after(name, filler > 0 ? filler : 1);
    }
    return key;
}

Field column_field(Text name)
{
    const ColumnKey key = column_key(name);
    for (size_t i = 0; i < sizeof COLUMN_NAMES / sizeof COLUMN_NAMES[0]; i++) {
        if (text_is_any_case((Text){key.bytes, key.length}, COLUMN_NAMES[i].key))
            return COLUMN_NAMES[i].field;
    }
    return FIELD_NONE;
}

bool column_is_ambiguous(Text name)
{
    const ColumnKey key = column_key(name);
    return text_is_any_case((Text){key.bytes, key.length}, "class");
}
