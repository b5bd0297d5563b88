internal import CISAL
import Foundation

/// Paints and compresses the bands of a raster on every core, and joins them into one PNG.
package enum PNGEncoder {
    package static func encode(_ raster: Raster, extraChunks: [PNG.Chunk] = []) -> Data {
        let type: PNG.ColorType = raster.isOpaque ? .rgb : .rgba
        let bands = parallelMap(count: raster.bandCount) {
            BandEncoder(raster, as: type)
        } _: { band, encoder in
            encoder.encode(band: band)
        }

        var header = Data()
        header.append(bigEndian: UInt32(raster.width))
        header.append(bigEndian: UInt32(raster.height))
        header.append(contentsOf: [8, type.rawValue, 0, 0, 0])
        var file = Data(PNG.signature)
        file.reserveCapacity(bands.reduce(1024) { $0 + $1.compressed.count + 12 })
        for chunk in [PNG.Chunk(name: "IHDR", body: header)] + extraChunks { chunk.append(to: &file) }

        let zlibHeader = Data([0x78, 0x01])
        var checksum: UInt32 = 1
        for (index, band) in bands.enumerated() {
            checksum = adler32(checksum, followedBy: band.checksum, ofLength: band.length)
            var body = index == 0 ? zlibHeader + band.compressed : band.compressed
            if index == bands.count - 1 { body.append(bigEndian: checksum) }
            PNG.Chunk(name: "IDAT", body: body).append(to: &file)
        }
        PNG.Chunk(name: "IEND", body: Data()).append(to: &file)
        return file
    }

    /// The Adler-32 of two runs of bytes, from that of each.
    private static func adler32(_ first: UInt32, followedBy second: UInt32, ofLength length: Int) -> UInt32 {
        let modulus = 65_521
        let carried = Int(first & 0xFFFF) + modulus - 1
        let sum = (carried + Int(second & 0xFFFF)) % modulus
        let sumOfSums = (Int(first >> 16) + Int(second >> 16) + carried * (length % modulus)) % modulus
        return UInt32(sumOfSums << 16 | sum)
    }
}

/// One thread's buffers. Each band is deflated on its own and ends on a byte, so bands can simply be joined.
private final class BandEncoder {
    struct Band: Sendable {
        let compressed: Data
        let checksum: UInt32
        let length: Int
    }

    private let raster: Raster
    private let type: PNG.ColorType
    private let rowBytes: Int
    private let pixels: UnsafeMutablePointer<UInt32>
    private let packedRows: UnsafeMutablePointer<UInt8>
    private let filtered: UnsafeMutablePointer<UInt8>
    private let deflater: Deflater

    init(_ raster: Raster, as type: PNG.ColorType) {
        (self.raster, self.type) = (raster, type)
        rowBytes = raster.width * type.bytesPerPixel
        pixels = .allocate(capacity: raster.width * raster.bandHeight)
        packedRows = .allocate(capacity: 2 * (rowBytes + 1))
        filtered = .allocate(capacity: (rowBytes + 1) * raster.bandHeight)
        deflater = Deflater(capacity: (rowBytes + 1) * raster.bandHeight)
    }

    deinit {
        pixels.deallocate()
        packedRows.deallocate()
        filtered.deallocate()
    }

    func encode(band: Int) -> Band {
        raster.paint(band: band, into: pixels)
        let rowCount = raster.rows(ofBand: band).count
        filter(rowCount: rowCount)
        let length = rowCount * (rowBytes + 1)
        return Band(
            compressed: deflater.deflate(filtered, count: length, isLast: band == raster.bandCount - 1),
            checksum: isal_adler32(1, filtered, UInt64(length)), length: length)
    }

    /// A row is stored as its difference from the one above, but the first from the pixels to the left,
    /// because the row above it belongs to another thread.
    private func filter(rowCount: Int) {
        let (width, rowBytes, step) = (raster.width, rowBytes, type.bytesPerPixel)
        var (current, above) = (packedRows, packedRows + rowBytes + 1)
        for row in 0..<rowCount {
            let source = pixels + row * width
            let output = filtered + row * (rowBytes + 1) + 1
            output[-1] = (row == 0 ? PNG.Filter.sub : .up).rawValue
            if row > 0, memcmp(source, source - width, width * 4) == 0 {
                output.update(repeating: 0, count: rowBytes)
                continue
            }
            PNG.pack(source, count: width, as: type, into: current)
            if row == 0 {
                output.update(from: current, count: step)
                for index in step..<rowBytes { output[index] = current[index] &- current[index - step] }
            } else {
                for index in 0..<rowBytes { output[index] = current[index] &- above[index] }
            }
            swap(&current, &above)
        }
    }
}
