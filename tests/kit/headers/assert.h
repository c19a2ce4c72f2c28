/* code.sh puts this empty file in place of <assert.h>, so that an assert is listed as it was typed.
 * The real one writes it in another way for each standard, and for NDEBUG. */
