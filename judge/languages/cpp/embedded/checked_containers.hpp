// The library's debug mode, without the checks that read a whole range. Those would turn a binary
// search or a heap operation into a linear one, and a right solution into a TLE.
#define _GLIBCXX_DEBUG 1
#include <debug/debug.h>
#undef __glibcxx_requires_partitioned_lower
#define __glibcxx_requires_partitioned_lower(...)
#undef __glibcxx_requires_partitioned_upper
#define __glibcxx_requires_partitioned_upper(...)
#undef __glibcxx_requires_partitioned_lower_pred
#define __glibcxx_requires_partitioned_lower_pred(...)
#undef __glibcxx_requires_partitioned_upper_pred
#define __glibcxx_requires_partitioned_upper_pred(...)
#undef __glibcxx_requires_heap
#define __glibcxx_requires_heap(...)
#undef __glibcxx_requires_heap_pred
#define __glibcxx_requires_heap_pred(...)
