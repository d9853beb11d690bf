// Stands for every header of pb_ds. Many programs include them and use nothing, so only a use is an error.
#ifndef _CHOKEPOINT_PB_DS_H
#define _CHOKEPOINT_PB_DS_H

namespace __gnu_pbds {
struct null_type;
struct null_mapped_type;
struct rb_tree_tag;
struct splay_tree_tag;
struct pairing_heap_tag;
struct binary_heap_tag;
struct binomial_heap_tag;
struct thin_heap_tag;
struct pat_trie_tag;
template <class...> struct trie_string_access_traits;
template <class...> struct trie_prefix_search_node_update;
template <class...> struct tree_order_statistics_node_update;

template <class... _Args>
struct __unsupported {
  static_assert(sizeof...(_Args) == 0, "pb_ds is not supported");
};

template <class _Key, class _Mapped, class = void, class = void, template <class...> class = __unsupported>
struct tree : __unsupported<_Key> {};
template <class _Key, class _Mapped, class = void, class = void, template <class...> class = __unsupported>
struct trie : __unsupported<_Key> {};
template <class... _Args> struct gp_hash_table : __unsupported<_Args...> {};
template <class... _Args> struct cc_hash_table : __unsupported<_Args...> {};
template <class... _Args> struct priority_queue : __unsupported<_Args...> {};
} // namespace __gnu_pbds

#endif
