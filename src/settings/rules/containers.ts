import type { Family } from './index.ts'

const ENGINE = 'docker|podman|nerdctl'
const COMPOSE = 'docker-compose|podman-compose'
const KUBECTL = 'kubectl|oc|k'

export const CONTAINERS = {
  'docker-prune': {
    title: ['Docker prune, volume removal', 'Docker 清理、删除数据卷', 'Docker 清理、刪除資料卷'],
    reason: [
      'deletes Docker data, which the trash cannot keep',
      '会删除 Docker 数据，回收站无法保留',
      '會刪除 Docker 資料，垃圾桶無法保留',
    ],
    advice: 'Stop containers and remove them by name, and leave their volumes.',
    example: 'docker compose down -v',
    forms: [
      `${ENGINE} system prune|reset`,
      `${ENGINE} volume rm|remove|prune`,
      `${ENGINE} container|pod prune`,
      `${ENGINE} compose down|rm -v|--volumes`,
      `${COMPOSE} down|rm -v|--volumes`,
      `${ENGINE} compose up -V|--renew-anon-volumes`,
      `${COMPOSE} up -V|--renew-anon-volumes`,
    ],
  },
  'docker-remove': {
    title: ['Forced removal of containers', '强制删除容器', '強制刪除容器'],
    reason: [
      'removes containers with all that was written in them',
      '会删除容器及写入其中的全部内容',
      '會刪除容器及寫入其中的所有內容',
    ],
    advice: 'Stop the container, and remove it by name without -f or -v.',
    example: 'docker rm -f shop-db',
    forms: [
      `${ENGINE}|crictl rm -f|--force|-v|--volumes|-a|--all`,
      `${ENGINE} rm ?`,
      `${ENGINE} container|pod rm|remove -f|--force|-v|--volumes|-a|--all`,
      `${ENGINE} container rm|remove ?`,
      `${ENGINE} stack|service|secret|config|node rm|remove|down`,
      'docker swarm leave -f|--force',
    ],
  },
  'kubectl-delete': {
    title: ['Deleting from a cluster', '从集群中删除', '從叢集中刪除'],
    reason: [
      'deletes from a cluster, which the trash cannot undo',
      '会从集群中删除对象，回收站无法撤销',
      '會從叢集中刪除物件，垃圾桶無法復原',
    ],
    advice: 'Show the user the result of --dry-run.',
    example: 'helm uninstall billing',
    forms: [
      `${KUBECTL} delete|drain`,
      'oc adm drain',
      `${KUBECTL} replace --force`,
      `${KUBECTL} apply --prune`,
      'helm uninstall|delete|del|un',
      'helmfile destroy|delete',
      'argocd app|appset|proj|cluster delete|rm',
      'argocd app sync --prune',
      'flux delete|uninstall',
      'istioctl|cilium uninstall',
      'kapp|skaffold|kn|tkn|argo ... delete',
      'nomad job stop --purge',
      'nomad stop --purge',
      'nomad volume|namespace|var delete|purge',
    ],
  },
  'delete-machine': {
    title: ['Deleting a cluster or a virtual machine', '删除集群或虚拟机', '刪除叢集或虛擬機器'],
    reason: [
      'deletes a cluster or a virtual machine with its disks',
      '会删除集群或虚拟机及其磁盘',
      '會刪除叢集或虛擬機器及其磁碟',
    ],
    advice: 'Stop it instead.',
    example: 'minikube delete',
    forms: [
      'minikube|kind|colima|limactl|multipass|lxc|incus|orb|orbctl|eksctl delete|rm|purge',
      'kops delete --yes|-y',
      'k3d cluster|node delete|rm',
      'kubeadm|microk8s|talosctl|k0s reset',
      'k3s-uninstall|rke2-uninstall',
      'podman machine rm|reset',
      'docker-machine rm',
      'vagrant destroy',
      'virsh undefine|vol-delete|vol-wipe|pool-delete|snapshot-delete',
      'vboxmanage unregistervm --delete',
      'qm|pct destroy',
      'wsl --unregister',
      'remove-vm',
    ],
  },
} satisfies Family
