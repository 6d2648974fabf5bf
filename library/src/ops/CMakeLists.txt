# A family is loaded as a whole at its first use, so large ones are split by value type.
add_kernel_family(scale primitives/scale_kernels.hpp ScaleKernels)
add_kernel_family(copy_dense primitives/copy_dense_kernels.hpp CopyDenseKernels)
add_kernel_family(row_tiles primitives/row_tile_kernels.hpp RowTileKernels)
add_kernel_family(scan primitives/scan_kernels.hpp ScanKernels)
add_kernel_family(offsets primitives/offset_kernels.hpp OffsetKernels)
add_kernel_family(radix_sort primitives/radix_sort_kernels.hpp RadixSortKernels)
add_kernel_family(segmented_sort primitives/segmented_sort_kernels.hpp SegmentedSortKernels)

add_kernel_family(arrays conversion/array_kernels.hpp ArrayKernels)
add_kernel_family(ell conversion/ell_kernels.hpp EllKernels)
add_kernel_family(from_blocks conversion/from_blocks_kernels.hpp FromBlocksKernels)
add_kernel_family(to_blocks conversion/to_blocks_kernels.hpp ToBlocksKernels)
add_kernel_family(mark conversion/mark_kernels.hpp MarkKernels)
add_kernel_family(selection conversion/selection_kernels.hpp SelectionKernels)

add_kernel_family(dot level1/dot_kernels.hpp DotKernels)
add_kernel_family(move level1/move_kernels.hpp MoveKernels)
add_kernel_family(update level1/update_kernels.hpp UpdateKernels)

add_kernel_family(bsrmv level2/bsrmv_kernels.hpp "BsrmvKernels<UniformPrecisions>")
add_kernel_family(bsrmv_mixed level2/bsrmv_kernels.hpp
  "BsrmvKernels<Concat<NarrowPrecisions, NarrowMatrixPrecisions>>")
add_kernel_family(bsrmv_packed level2/bsrmv_kernels.hpp BsrmvPackedKernels)
add_kernel_family(bsrmv_staged level2/bsrmv_kernels.hpp BsrmvStagedKernels)
add_kernel_family(bsrxmv level2/bsrxmv_kernels.hpp BsrxmvKernels)
add_kernel_family(coomv level2/coomv_kernels.hpp "CoomvKernels<UniformPrecisions>")
add_kernel_family(coomv_mixed level2/coomv_kernels.hpp
  "CoomvKernels<Concat<NarrowPrecisions, NarrowMatrixPrecisions>>")
add_kernel_family(csr2hyb conversion/csr2hyb_kernels.hpp Csr2hybKernels)
add_kernel_family(ellmv level2/even_rows_kernels.hpp EllmvKernels)
add_kernel_family(gemvi level2/even_rows_kernels.hpp GemviKernels)
add_kernel_family(scatter_entries level2/scatter_entries_kernels.hpp ScatterEntriesKernels)

add_kernel_family(csrmv_real level2/csrmv_kernels.hpp "CsrmvKernels<Uniform<f32, f64>>")
add_kernel_family(csrmv_complex level2/csrmv_kernels.hpp "CsrmvKernels<Uniform<c32, c64>>")
add_kernel_family(csrmv_narrow level2/csrmv_kernels.hpp "CsrmvKernels<NarrowPrecisions>")
add_kernel_family(csrmv_mixed level2/csrmv_kernels.hpp "CsrmvKernels<NarrowMatrixPrecisions>")

add_kernel_family(sddmm_real level3/sddmm_kernels.hpp RealSddmmKernels)
add_kernel_family(sddmm_complex level3/sddmm_kernels.hpp ComplexSddmmKernels)
add_kernel_family(sddmm_narrow level3/sddmm_kernels.hpp NarrowSddmmKernels)

add_kernel_family(triangle_pattern triangular/pattern_kernels.hpp TrianglePatternKernels)
add_kernel_family(schedule triangular/schedule_kernels.hpp ScheduleKernels)
add_kernel_family(substitute_real triangular/substitute_kernels.hpp SubstituteRealKernels)
add_kernel_family(substitute_complex triangular/substitute_kernels.hpp SubstituteComplexKernels)
add_kernel_family(sweep triangular/sweep_kernels.hpp SweepKernels)
add_kernel_family(tridiagonal banded/partition_kernels.hpp TridiagonalKernels)
add_kernel_family(pentadiagonal banded/pentadiagonal_kernels.hpp PentadiagonalKernels)
add_kernel_family(color reordering/color_kernels.hpp ColorKernels)

add_kernel_library(anysparse_kernels)

# The operations whose host code several entry points share.
add_library(anysparse_ops OBJECT triangular/plan.cpp triangular/schedule.cpp triangular/solve.cpp)
target_include_directories(anysparse_ops PRIVATE ${ANYSPARSE_SOURCE_ROOT})
target_link_libraries(anysparse_ops PRIVATE anysparse_headers)
target_compile_options(anysparse_ops PRIVATE $<$<CONFIG:Release>:-O1>)
