import UIKit

// Draws the images that the examples and the gallery use into the folder that is named. `make artwork` runs it.

let folder: URL = URL(filePath: CommandLine.arguments.dropFirst().first ?? ".")
let format: UIGraphicsImageRendererFormat = .preferred()
format.scale = 3
try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
for (name, draw) in Sketch.animals {
    let png = UIGraphicsImageRenderer(size: CGSize(width: 100, height: 100), format: format).pngData { _ in draw() }
    try png.write(to: folder.appending(path: "\(name)@3x.png"))
}

format.scale = 1.8
for (name, fruit) in Sketch.fruit {
    let image = UIGraphicsImageRenderer(size: CGSize(width: 100, height: 100), format: format).image { context in
        Sketch.use(fruit.backdrop)
        context.fill(CGRect(x: 0, y: 0, width: 100, height: 100))
        fruit.draw()
    }
    try image.jpegData(compressionQuality: 0.92)?.write(to: folder.appending(path: "\(name).jpg"))
}
