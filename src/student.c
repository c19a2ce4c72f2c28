#include "scholar/student.h"

const char *field_name(Field field)
{
    static const char *const names[FIELD_COUNT] = {
        [FIELD_NONE] = "",
        [FIELD_NAME] = "name",
        [FIELD_FINAL] = "final score",
        [FIELD_CLASS] = "class score",
        [FIELD_LEADER] = "leader",
        [FIELD_WESTERN] = "western",
        [FIELD_PAPERS] = "papers",
        [FIELD_PROVINCE] = "province",
    };
    return names[field];
}
