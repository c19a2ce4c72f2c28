#include "columns.h"

#include "spelling.h"

#include <string.h>

/* A list of words. It adds the NULL that ends the list. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

/* Write each word as spelling_of would, and put each Chinese character in GBK_PAIRS. Add a word
 * only if it makes no name known that could head something else. The manual lists them all. */
#define ANY_WORDS                                                                                  \
    WORDS("the", "of", "is", "a", "s", "student", "0", "100", "是", "是否", "为", "的", "学生")
#define SCORE_WORDS                                                                                \
    WORDS("score", "mark", "grade", "result", "points", "outof100", "成绩", "分", "分数", "得分",  \
          "满分100")
#define FLAG_WORDS WORDS("flag", "yn", "yorn", "yesno", "yesorno")

const Vocabulary VOCABULARIES[FIELD_COUNT] = {
    [FIELD_NAME] = {.keys = WORDS("name", "姓名", "名字"),
                    .others = WORDS("#", "full", "pupil", "candidate", "applicant", "申请人"),
                    .yielding = "student"},
    [FIELD_FINAL] = {.keys = WORDS("final", "average", "avg", "期末", "平均"),
                     .others = WORDS("exam", "examination", "term", "semester", "overall", "end",
                                     "考试", "学期", "总评", "均分"),
                     .shared = SCORE_WORDS},
    [FIELD_CLASS] = {.keys = WORDS("review", "evaluation", "assessment", "classscore", "classmark",
                                   "评议"),
                     .others = WORDS("class", "peer", "classmate", "班级", "民主", "同学"),
                     .shared = SCORE_WORDS,
                     .yielding = "class"},
    [FIELD_LEADER] = {.keys = WORDS("leader", "cadre", "干部"),
                      .others = WORDS("class", "team", "班", "班级", "担任"),
                      .shared = FLAG_WORDS},
    [FIELD_WESTERN] = {.keys = WORDS("west", "western", "西部"),
                       .others = WORDS("from", "province", "region", "china", "来自", "省份",
                                       "地区", "生源"),
                       .shared = FLAG_WORDS},
    [FIELD_PAPERS] = {.keys = WORDS("paper", "论文"),
                      .others = WORDS("#", "number", "num", "noof", "n", "count", "total",
                                      "published", "research", "发表", "已", "数", "数量", "数目",
                                      "总数", "篇", "科研")},
    [FIELD_PROVINCE] = {.keys = WORDS("province", "省", "省份"),
                        .others = WORDS("home", "origin", "生源")},
};

/* A score that does not say whose it is. "Grade" alone is often a year at school, and "Result" a
 * pass, so they are no keys. */
static const Vocabulary BARE_SCORE = {.keys = WORDS("score", "mark", "points", "成绩", "分"),
                                      .others = WORDS("学习", "学业"),
                                      .shared = SCORE_WORDS};

static bool holds_one_of(const char *name, Words words)
{
    for (; words && *words; words++) {
        if (strstr(name, *words))
            return true;
    }
    return false;
}

/* The length of the longest word that `rest` starts with, or 0 if there is none. */
static size_t longest_word(Text rest, const Vocabulary *vocabulary)
{
    const Words lists[] = {vocabulary->keys, vocabulary->others, vocabulary->shared, ANY_WORDS};
    size_t longest = 0;

    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (Words word = lists[i]; word && *word; word++) {
            if (text_starts_with(rest, *word) && strlen(*word) > longest)
                longest = strlen(*word);
        }
    }
    return longest;
}

static bool is_made_of(const char *name, const Vocabulary *vocabulary)
{
    Text rest = text_of(name);
    while (rest.length > 0) {
        const size_t length = longest_word(rest, vocabulary);
        if (length == 0)
            return false;
        rest = text_after(rest, length);
    }
    return true;
}

/* The rules ask for the average at the end of term, and not for the mark of one exam. */
static bool says_final_average(const char *name)
{
    return holds_one_of(name, WORDS("final", "期末")) &&
           holds_one_of(name, WORDS("average", "avg", "平均", "均分"));
}

static Fit fit_of(const char *name, const Vocabulary *vocabulary)
{
    if (holds_one_of(name, vocabulary->keys)) {
        if (!is_made_of(name, vocabulary))
            return FIT_LOOKALIKE;
        return says_final_average(name) ? FIT_EXACT : FIT_KNOWN;
    }

    if (!vocabulary->yielding || !strstr(name, vocabulary->yielding))
        return FIT_NONE;
    return strcmp(name, vocabulary->yielding) == 0 ? FIT_YIELDING : FIT_FAINT;
}

Meaning meaning_of(Text name)
{
    const Spelling spelling = spelling_of(name);
    Meaning resemblance = {{FIT_NONE}};

    for (Field field = FIELD_NAME; field <= FIELD_PROVINCE; field++) {
        const Fit fit = fit_of(spelling.text, &VOCABULARIES[field]);
        if (is_known(fit)) {
            Meaning known = {{FIT_NONE}};
            known.fits[field] = fit;
            return known;
        }
        resemblance.fits[field] = fit;
    }
    return resemblance;
}

bool heads_notes(Text name)
{
    static const char *const names[] = {"note",    "notes",    "remark", "remarks",
                                        "comment", "comments", "备注"};
    const Spelling spelling = spelling_of(name);
    return text_is_one_of(text_of(spelling.text), names, COUNT_OF(names));
}

bool may_head_score(Text name)
{
    static const char *const serials[] = {"id", "no", "学号", "序号"};
    const Spelling spelling = spelling_of(name);
    return !text_is_one_of(text_of(spelling.text), serials, COUNT_OF(serials)) &&
           !heads_notes(name) && !is_known(meaning_of(name).fits[FIELD_PROVINCE]);
}

bool speaks_of_exam(Text name)
{
    const Spelling spelling = spelling_of(name);
    if (is_known(fit_of(spelling.text, &BARE_SCORE)))
        return true;

    return holds_one_of(spelling.text, WORDS("final", "exam", "期末", "考试")) &&
           !holds_one_of(spelling.text, WORDS("rank", "排名"));
}
