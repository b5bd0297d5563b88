#include <png.h>
#include <stdio.h>

// libpng reports errors with longjmp, which must not cross a Swift frame, so this much has to be C.
// Its simplified API needs no longjmp, but misreads interlaced 16-bit files in the versions that Debian ships.

static inline void vitrine_png_fail(png_structp png, png_const_charp message) {
    snprintf(png_get_error_ptr(png), 128, "%s", message);
    png_longjmp(png, 1);
}

static inline void vitrine_png_ignore(png_structp png, png_const_charp message) {}

/// Fills `pixels`, which has room for the size in the file's header, with straight 8-bit BGRA.
/// On failure it returns 0, and says why in `message`, which has room for 128 bytes.
static inline int vitrine_png_read(const void *bytes, size_t count, void *pixels, char *message) {
    FILE *file = fmemopen((void *)bytes, count, "rb");
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, message, vitrine_png_fail, vitrine_png_ignore);
    png_infop info = png_create_info_struct(png);
    volatile int succeeded = 0;
    if (file && info && !setjmp(png_jmpbuf(png))) {
        png_init_io(png, file);
        png_read_info(png, info);
        png_set_expand(png);
        png_set_scale_16(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
        png_set_bgr(png);
        int passes = png_set_interlace_handling(png);
        png_read_update_info(png, info);
        for (int pass = 0; pass < passes; pass++)
            for (size_t row = 0; row < png_get_image_height(png, info); row++)
                png_read_row(png, (png_bytep)pixels + row * png_get_rowbytes(png, info), NULL);
        succeeded = 1;
    }
    png_destroy_read_struct(&png, &info, NULL);
    if (file) fclose(file);
    return succeeded;
}
