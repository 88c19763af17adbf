package jackpottable.controller.storage.files;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.CRC32;

/** A line of a stored file: a CRC-32 in eight hex digits, a space, the text that it covers, and a line feed. */
public final class Line {
    private static final int PREFIX = 9;
    private static final int SECTOR_BYTES = 512;
    private static final int BLOCK_BYTES = 4096;
    /** What erased flash reads as. It is never part of UTF-8. */
    private static final byte ERASED = (byte) 0xFF;

    private final long start;
    private final long end;
    private final byte[] bytes;
    private final boolean complete;

    Line(long start, long end, byte[] bytes, boolean complete) {
        this.start = start;
        this.end = end;
        this.bytes = bytes;
        this.complete = complete;
    }

    static byte[] frame(byte[] text) {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        line.writeBytes(prefix(text));
        line.writeBytes(text);
        line.write('\n');
        return line.toByteArray();
    }

    /** Its offset in the file. */
    public long start() {
        return start;
    }

    /** The offset of the next line. */
    public long end() {
        return end;
    }

    /** Whether it ends in a line feed. */
    public boolean complete() {
        return complete;
    }

    public boolean valid() {
        return text().isPresent();
    }

    /**
     * Whether this, as a file's last line, is what one interrupted write leaves: a line without its end, or one that
     * starts with the zeros of a block that never reached the disk. A valid line whose line feed has been garbled is
     * not. Nor is a blank stretch longer than {@code longestWrite}, which may have taken earlier lines with it.
     */
    public boolean torn(int longestWrite) {
        boolean cutShort = complete
                ? bytes.length > 0 && bytes[0] == 0
                : bytes[bytes.length - 1] == 0 || checked(bytes.length - 1).isEmpty();
        return cutShort && (end - start <= longestWrite || onlyText() || onlyAddedBlocks());
    }

    private boolean onlyText() {
        return IntStream.range(0, bytes.length).noneMatch(at -> bytes[at] == 0 || bytes[at] == ERASED);
    }

    /** A lost block begins where a sector does. Zeros that begin with a line instead are room made for that line. */
    private boolean onlyAddedBlocks() {
        return start % SECTOR_BYTES != 0
                && (end - start) % BLOCK_BYTES == 0
                && Arrays.equals(bytes, new byte[bytes.length]);
    }

    /** Empty unless the line is whole and matches its checksum. */
    public Optional<byte[]> text() {
        return complete ? checked(bytes.length) : Optional.empty();
    }

    private Optional<byte[]> checked(int length) {
        if (length < PREFIX) {
            return Optional.empty();
        }
        byte[] text = Arrays.copyOfRange(bytes, PREFIX, length);
        return Arrays.equals(bytes, 0, PREFIX, prefix(text), 0, PREFIX) ? Optional.of(text) : Optional.empty();
    }

    private static byte[] prefix(byte[] text) {
        CRC32 crc = new CRC32();
        crc.update(text);
        return (HexFormat.of().toHexDigits((int) crc.getValue()) + " ").getBytes(StandardCharsets.US_ASCII);
    }
}
