// Reading a heightmap: first its header, so that a command can check its outputs, then its samples.
#ifndef CLI_INPUT_H
#define CLI_INPUT_H

#include <procgen/view.h>
#include <stdio.h>

// How a .npy or raw file stores its samples.
typedef struct sample_layout {
    // As NumPy has it: 'f', 'i', 'u' or 'b'.
    char kind;
    int bytes, is_big_endian, is_by_columns;
} sample_layout;

typedef struct height_input {
    int32_t width, height;
    const char *path;
    FILE *stream;
    int64_t file_bytes, bytes_read;
    sample_layout layout;
    void (*decode)(struct height_input *input, const pg_image *out);
} height_input;

// Opens a regular file that is not empty, and keeps outputs from replacing it.
height_input *open_input(const char *path);

// Reads the whole of an input and closes it. Release the result.
char *read_whole_input(height_input *input, size_t *length);

// The extension picks the format. Takes --size for a raw file. One input is open at a time.
height_input *open_heights(const char *path);

// Reads into a new image of floats and closes the input. Unsigned samples of up to 16 bits stand
// for 0 to 1; others keep their values.
pg_image read_heights(height_input *input);

// For the decoders. Each `open_` function sets the size and `decode`.
void open_png(height_input *input);
void open_npy(height_input *input);
void open_raw(height_input *input);
void expect_samples(height_input *input, sample_layout layout);
void set_input_size(height_input *input, int64_t width, int64_t height);
void read_input(height_input *input, void *data, size_t size);
__attribute__((noreturn, format(printf, 2, 3))) void refuse_input(const height_input *input,
                                                                  const char *format, ...);

#endif
