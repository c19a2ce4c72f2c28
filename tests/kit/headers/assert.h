/* code.sh puts this file in place of <assert.h>, which writes an assert in another way for each
 * standard. This one keeps the condition as it was typed, and says whether it would be run. */
#undef assert

/* clang-format off */
#ifdef NDEBUG
#define assert(...) ASSERT_OFF{__VA_ARGS__}
#else
#define assert(...) ASSERT_ON{__VA_ARGS__}
#endif
/* clang-format on */
