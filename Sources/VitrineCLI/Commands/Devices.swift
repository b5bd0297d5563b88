import UIKit
import Vitrine

extension Command {
    static let devices: Command = Command(
        name: "devices", operands: "", operandCount: 0...0,
        summary: "List the devices, with their sizes and safe areas.", options: []
    ) { _ in
        func safeArea(of device: Stage.Device) -> String {
            let insets = device.safeAreaInsets
            return [insets.top, insets.left, insets.bottom, insets.right].map { $0.decimals() }.joined(separator: " ")
        }
        let rows = Stage.Device.all.map { device in
            [
                device.name ?? "", device.size.spelled, device.scale.decimals(), safeArea(of: device),
                safeArea(of: device.with(orientation: .landscape)),
            ]
        }
        try Console.print(
            Help.columns([["Device", "Points", "Scale", "Safe area (top left bottom right)", "In landscape"]] + rows))
        return .success
    }
}
