//! The WebAssembly heap: an allocator that can be asked whether a block fits within a limit.
//!
//! WebAssembly memory only grows. An ordinary allocator grows it whenever no gap is large enough,
//! so tables of changing sizes would take it far past the sum of their bytes. Here `Memory` asks
//! first, and evicts tables until there is a gap. This is the crate's only `unsafe` code.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout};
use std::arch::wasm32::{memory_grow, memory_size};
use std::ptr::{self, NonNull};
use std::sync::{Mutex, MutexGuard};

const PAGE_BYTES: usize = 1 << 16;
/// The allocator rounds a request up by at most one part in this many when it looks for a gap.
const SIZE_CLASSES: usize = 32;
/// What a table must leave free, since small allocations abort when they fail.
const SPARE_BYTES: usize = 1 << 18;
/// The module's stack and data, which no limit counts.
const FIXED_BYTES: usize = 3 << 19;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator(Mutex::new(Heap { blocks: rlsf::Tlsf::new(), end_page: 0 }));

/// Whether buffers of `bytes` in all can be allocated now without the heap growing past `limit`.
pub(crate) fn has_room(bytes: usize, limit: usize) -> bool {
    let Ok(layout) = Layout::array::<u8>(padded(bytes).saturating_add(SPARE_BYTES)) else { return false };
    let mut heap = ALLOCATOR.heap();
    let Some(block) = heap.allocate(layout, limit.saturating_add(FIXED_BYTES) / PAGE_BYTES) else {
        return false;
    };
    // SAFETY: The block has just been allocated with this alignment.
    unsafe { heap.blocks.deallocate(block, layout.align()) };
    true
}

/// The size of a gap that is sure to be found for `bytes`, with the allocator's headers.
fn padded(bytes: usize) -> usize {
    bytes.saturating_add(bytes / SIZE_CLASSES + 4 * rlsf::GRANULARITY)
}

struct Heap {
    blocks: rlsf::Tlsf<'static, u32, u32, 32, SIZE_CLASSES>,
    /// Where the pages that `blocks` was last given end.
    end_page: usize,
}

impl Heap {
    /// Takes a gap, or else grows the memory, to at most `most_pages`.
    fn allocate(&mut self, layout: Layout, most_pages: usize) -> Option<NonNull<u8>> {
        loop {
            if let Some(block) = self.blocks.allocate(layout) {
                return Some(block);
            }
            // New pages join any gap at the end, so a part of the block's size may be enough.
            let pages = 1 + layout.size() / 4 / PAGE_BYTES;
            self.grow(pages.min(most_pages.saturating_sub(memory_size(0))))?;
        }
    }

    #[cold]
    fn grow(&mut self, pages: usize) -> Option<()> {
        let first_page = (pages > 0).then(|| memory_grow(0, pages)).filter(|&page| page != usize::MAX)?;
        let start = NonNull::new(ptr::with_exposed_provenance_mut(first_page * PAGE_BYTES))?;
        let block = NonNull::slice_from_raw_parts(start, pages * PAGE_BYTES);
        // SAFETY: The pages are new, so nothing else uses them. Only those that follow the last are appended.
        unsafe {
            if first_page == self.end_page {
                self.blocks.append_free_block_ptr(block);
            } else {
                self.blocks.insert_free_block_ptr(block);
            }
        }
        self.end_page = first_page + pages;
        Some(())
    }
}

struct Allocator(Mutex<Heap>);

impl Allocator {
    fn heap(&self) -> MutexGuard<'_, Heap> {
        self.0.lock().expect("a panic aborts, so no lock is poisoned")
    }
}

// SAFETY: Each call passes on to `rlsf`, whose demands are those that `GlobalAlloc` makes of its callers.
unsafe impl GlobalAlloc for Allocator {
    #[inline(never)]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.heap().allocate(layout, usize::MAX).map_or(ptr::null_mut(), NonNull::as_ptr)
    }

    #[inline(never)]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { self.heap().blocks.deallocate(NonNull::new_unchecked(block), layout.align()) }
    }

    /// Resizes in place where it can, so that shrinking a table never needs room for a copy.
    #[inline(never)]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let mut heap = self.heap();
        let (block, layout) = unsafe {
            (NonNull::new_unchecked(block), Layout::from_size_align_unchecked(size, layout.align()))
        };
        let resized = unsafe { heap.blocks.reallocate(block, layout) }.or_else(|| {
            heap.grow(padded(size + layout.align()).div_ceil(PAGE_BYTES))?;
            unsafe { heap.blocks.reallocate(block, layout) }
        });
        resized.map_or(ptr::null_mut(), NonNull::as_ptr)
    }
}
